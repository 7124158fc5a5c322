// The layer over the page in which particles, points and banners are drawn. It takes no input and screen readers skip
// it, so whatever an effect says must also be on the board or in the history.

import "./effects.css";

/** Where an effect happens, in pixels of the window. `size` is the shorter side of the thing there, such as a cell. */
export interface Anchor {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Returns the middle of an element, or undefined if it is not on screen. An effect with no anchor is skipped. */
export function anchorOf(element: Element | null | undefined): Anchor | undefined {
  const box = element?.getBoundingClientRect();
  if (!box?.width) return undefined;
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, size: Math.min(box.width, box.height) };
}

/** Returns the middle of a cell of the first `Board` inside `container`. */
export function cellAnchor(container: Element | null | undefined, cell: number): Anchor | undefined {
  return anchorOf(container?.querySelector(`[data-cell="${cell}"]`));
}

const layer = Object.assign(document.createElement("div"), { className: "effects-layer" });
layer.setAttribute("aria-hidden", "true");

export function countEffectElements(): number {
  return layer.childElementCount;
}

export function clearEffects(): void {
  layer.replaceChildren();
}

/** Adds an element, centred on `at`, for as long as its animation lasts. */
export function addEffectElement(
  className: string,
  at: Anchor,
  keyframes: Keyframe[],
  timing: KeyframeAnimationOptions,
): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  Object.assign(element.style, { left: `${at.x}px`, top: `${at.y}px` });
  if (document.hidden) return element;
  if (!layer.isConnected) document.body.append(layer);
  layer.append(element);
  element.animate(keyframes, timing).onfinish = () => element.remove();
  return element;
}
