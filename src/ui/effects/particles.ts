// Bursts of particles and expanding rings, for splashes, blasts and celebrations.

import { prefersReducedMotion } from "./animate.ts";
import { type Anchor, addEffectElement, countEffectElements } from "./effects-layer.ts";

/** Past this many elements, new particles are dropped, so that a slow phone keeps its frame rate. */
const MAX_ELEMENTS = 64;

/** Lengths are multiples of the anchor's size, so a burst looks the same on any screen. */
export interface Burst {
  readonly colours: readonly string[];
  readonly shape?: "dot" | "square" | "shard" | "star" | "bubble";
  readonly count?: number;
  /** The width of a particle. */
  readonly size?: number;
  /** How far the particles are thrown. */
  readonly reach?: number;
  /** How far they have dropped by the end. With a negative value they rise, like smoke. */
  readonly fall?: number;
  readonly duration?: number;
  readonly delay?: number;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);

export function burst(at: Anchor | undefined, options: Burst): void {
  const { colours, shape = "dot", count = 10, size = 0.2, reach = 1.1, fall = 0, duration = 600, delay } = options;
  if (!at || prefersReducedMotion()) return;
  const shown = Math.min(count, MAX_ELEMENTS - countEffectElements());
  for (let index = 0; index < shown; index++) {
    const angle = (2 * Math.PI * (index + Math.random())) / shown;
    const distance = at.size * reach * between(0.55, 1);
    const spin = between(-300, 300);
    const frame = (out: number, time: number, scale: number, opacity: number): Keyframe => {
      const [x, y] = [Math.cos(angle) * distance * out, Math.sin(angle) * distance * out + at.size * fall * time ** 2];
      return {
        offset: time,
        opacity,
        transform: `translate(${x}px, ${y}px) rotate(${spin * time}deg) scale(${scale})`,
      };
    };
    const keyframes = [frame(0.1, 0, 0.7, 1), frame(0.55, 0.2, 1, 1), frame(0.88, 0.6, 0.9, 1), frame(1, 1, 0.3, 0)];
    const timing = { duration: duration * between(0.75, 1), delay };
    Object.assign(addEffectElement(`particle ${shape}`, at, keyframes, timing).style, {
      color: colours[index % colours.length],
      fontSize: `${at.size * size * between(0.7, 1.3)}px`,
    });
  }
}

/** A ring that grows to `reach` times the anchor's size, and fades. */
export function ripple(at: Anchor | undefined, { colour = "white", reach = 2, duration = 550, delay = 0 } = {}): void {
  if (!at || prefersReducedMotion() || countEffectElements() >= MAX_ELEMENTS) return;
  const keyframes = [
    { transform: "scale(0.15)", opacity: 0.95 },
    { transform: "scale(1)", opacity: 0 },
  ];
  const { style } = addEffectElement("ripple", at, keyframes, { duration, delay, easing: "ease-out" });
  Object.assign(style, { color: colour, fontSize: `${at.size * reach}px` });
}

/** Throws a line of stars along an arc, one of each colour, each smaller than the one before. */
export function throwStars(from: Anchor, to: Anchor | undefined, colours: readonly string[]): void {
  if (!to || prefersReducedMotion() || countEffectElements() >= MAX_ELEMENTS) return;
  const keyframes = [0, 0.25, 0.5, 0.75, 1].map((time) => ({
    opacity: 1,
    transform: `translate(${(to.x - from.x) * time}px, ${(to.y - from.y) * (1 - (1 - time) ** 2)}px) rotate(${time}turn)`,
  }));
  for (const [rank, color] of colours.entries()) {
    const { style } = addEffectElement("particle star", from, keyframes, { duration: 520, delay: 80 + rank * 45 });
    Object.assign(style, { color, fontSize: `${Math.max(30, from.size) * 0.7 ** rank}px` });
  }
}
