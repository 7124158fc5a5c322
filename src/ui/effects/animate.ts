// Runs one-off animations, unless the player has asked for reduced motion or the tab is hidden.

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Animate only transforms and opacity, and give them in the first and last keyframes. A browser can then run the
 * animation off the page's thread.
 */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  if (!document.hidden && !prefersReducedMotion()) element?.animate(keyframes, timing);
}

const SHAKE_MS = 360;
/** The element's offsets during a shake, as shares of the shake's strength. */
const SHAKE_OFFSETS = [
  [0, 0],
  [-0.6, 1],
  [0.8, -0.6],
  [-0.5, 0.35],
  [0.25, -0.2],
  [0, 0],
] as const;

export function shake(element: Element | null | undefined, { pixels = 6, delay = 0 } = {}): void {
  const keyframes = SHAKE_OFFSETS.map(([x, y]) => ({ translate: `${x * pixels}px ${y * pixels}px` }));
  // Two animations of one property would both fall back to the page's thread.
  for (const earlier of element?.getAnimations() ?? []) if (earlier.id === "shake") earlier.cancel();
  animate(element, keyframes, { id: "shake", duration: SHAKE_MS, delay });
}
