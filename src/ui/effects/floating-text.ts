// Words that appear over the board for a moment: banners such as "Sunk!", and points that fly to a score.
// Under reduced motion they appear and stay still.

import { prefersReducedMotion } from "./animate.ts";
import { type Anchor, addEffectElement } from "./effects-layer.ts";

export interface TextEffect {
  readonly tone?: "gold" | "good" | "bad" | "plain";
  /** The height of the letters in pixels. They are made smaller if the text would not fit in the window. */
  readonly fontSize?: number;
  readonly duration?: number;
  readonly delay?: number;
}

/** The width of an average bold letter, as a share of the font's size. Measuring the text would force a layout. */
const LETTER_WIDTH = 0.64;
const STILL: Keyframe[] = [{ opacity: 1 }, { opacity: 1 }];

function addText(
  text: string,
  at: Anchor,
  keyframesFrom: (start: Anchor) => Keyframe[],
  effect: Required<TextEffect>,
): void {
  const { tone, duration, delay } = effect;
  const fontSize = Math.min(effect.fontSize, innerWidth / (LETTER_WIDTH * (text.length + 1)));
  const halfWidth = (fontSize * LETTER_WIDTH * (text.length + 1)) / 2;
  const start = { ...at, x: Math.max(halfWidth, Math.min(innerWidth - halfWidth, at.x)), y: Math.max(fontSize, at.y) };
  const keyframes = prefersReducedMotion() ? STILL : keyframesFrom(start);
  const element = addEffectElement(`floating-text ${tone}`, start, keyframes, { duration, delay });
  element.dataset.text = text;
  element.style.fontSize = `${fontSize}px`;
}

/** Pops a few words up at `at`. */
export function showBanner(text: string, at: Anchor | undefined, effect: TextEffect = {}): void {
  if (!at) return;
  const keyframes = [
    { offset: 0, opacity: 0, transform: "scale(0.3) rotate(-14deg)", easing: "ease-out" },
    { offset: 0.14, opacity: 1, transform: "scale(1.15) rotate(-3deg)" },
    { offset: 0.24, opacity: 1, transform: "scale(1) rotate(-5deg)" },
    { offset: 0.85, opacity: 1, transform: "translateY(-0.12em) rotate(-5deg)" },
    { offset: 1, opacity: 0, transform: "translateY(-0.5em) rotate(-5deg)" },
  ];
  const fontSize = Math.max(26, Math.min(64, at.size * 0.8));
  addText(text, at, () => keyframes, { tone: "gold", fontSize, duration: 700, delay: 0, ...effect });
}

/** Pops points up at `from`, and flies them to `to`, such as the score. With no `to`, they float upwards. */
export function flyPoints(text: string, from: Anchor | undefined, to?: Anchor, effect: TextEffect = {}): void {
  if (!from) return;
  const keyframesFrom = ({ x, y, size }: Anchor): Keyframe[] => {
    const arrival = to ? `translate(${to.x - x}px, ${to.y - y}px) scale(0.55)` : `translate(0, ${-size}px) scale(1)`;
    return [
      { offset: 0, opacity: 0, transform: "translate(0, 0) scale(0.4)", easing: "ease-out" },
      { offset: 0.18, opacity: 1, transform: "translate(0, -0.3em) scale(1.2)" },
      { offset: 0.45, opacity: 1, transform: "translate(0, -0.4em) scale(1)", easing: "ease-in" },
      { offset: 0.95, opacity: to ? 1 : 0, transform: arrival },
      { offset: 1, opacity: 0, transform: arrival },
    ];
  };
  const fontSize = Math.max(22, Math.min(52, from.size * 0.6));
  addText(text, from, keyframesFrom, { tone: "gold", fontSize, duration: 700, delay: 0, ...effect });
}
