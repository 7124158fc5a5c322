// The moving drawings from which an attack is made: a shell in flight, a splash, a blast, a sonar's beam and so on.

import "./effects.css";
import { prefersReducedMotion } from "../../../../ui/effects/animate.ts";
import { type Anchor, addEffectElement } from "../../../../ui/effects/effects-layer.ts";
import { burst, ripple } from "../../../../ui/effects/particles.ts";
import type { SpriteName } from "../art/sprite.tsx";
import { CARRY_MS, FLIGHT_MS, SWALLOW_MS } from "./timing.ts";

interface SizeAndTiming {
  /** The drawing's width, in cells. */
  readonly cells: number;
  readonly duration: number;
  readonly delay: number;
}

function show(
  name: SpriteName | "sweep" | "smoke",
  at: Anchor,
  { cells, ...timing }: SizeAndTiming,
  keyframes: Keyframe[],
): void {
  if (prefersReducedMotion()) return;
  const sprite = addEffectElement("naval-sprite", at, keyframes, timing);
  sprite.dataset.sprite = name;
  sprite.style.width = `${at.size * cells}px`;
}

const FLIGHT_STEPS = 8;
/** The shares of its flight at which a shot leaves smoke. */
const PUFFS_AT = [0.3, 0.5, 0.68, 0.83];
/** A shell that falls on the small grid is drawn as if its cells were this wide, so that it can be followed. */
const MIN_SHELL_CELL = 34;

/** Leaves a puff of smoke, which swells and fades. */
function puff(at: Anchor, delay: number): void {
  show("smoke", at, { cells: 0.5, duration: 420, delay }, [
    { opacity: 0.85, transform: "scale(0.4)" },
    { opacity: 0, transform: "scale(1.2)" },
  ]);
}

/** Flies a shot along an arc. It grows as it climbs, and a shell leaves a trail of smoke. */
export function fly(name: "shell" | "bomb" | "sonar", from: Anchor, to: Anchor, delay: number): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const rise = Math.hypot(dx, dy) * 0.22;
  const keyframes = Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) => {
    const share = step / FLIGHT_STEPS;
    const height = 4 * share * (1 - share);
    const slope = dy - rise * (4 - 8 * share);
    // The angle is measured so that it never jumps by a whole turn between two steps.
    const heading = dx < 0 ? Math.PI - Math.atan2(slope, -dx) : Math.atan2(slope, dx);
    const place = `translate(${dx * (share - 1)}px, ${dy * (share - 1) - rise * height}px)`;
    const angle = name === "shell" ? heading : 5 * share;
    return { opacity: 1, transform: `${place} rotate(${angle}rad) scale(${0.6 + 0.4 * height})` };
  });
  const at = { ...to, size: Math.max(to.size, MIN_SHELL_CELL) };
  show(name, at, { cells: name === "shell" ? 2.6 : 1.4, duration: FLIGHT_MS, delay }, keyframes);
  for (const share of name === "shell" ? PUFFS_AT : []) {
    const y = from.y + dy * share - rise * 4 * share * (1 - share);
    puff({ ...at, x: from.x + dx * share, y }, delay + FLIGHT_MS * (share + 0.1));
  }
}

export function splash(at: Anchor, { delay, drops }: Pick<SizeAndTiming, "delay"> & { readonly drops: number }): void {
  show("splash", at, { cells: 1.5, duration: 520, delay }, [
    { opacity: 1, transform: "translateY(4%) scale(0.35, 0.1)", easing: "ease-out" },
    { opacity: 1, transform: "translateY(-40%) scale(0.85, 1.1)", offset: 0.35, easing: "ease-in" },
    { opacity: 0.9, transform: "translateY(-16%) scale(1, 0.6)", offset: 0.75 },
    { opacity: 0, transform: "translateY(2%) scale(1.05, 0.2)" },
  ]);
  if (drops === 0) return;
  ripple(at, { reach: 2.2, delay });
  burst(at, { colours: ["white", "#a5e4ff"], count: drops, size: 0.12, fall: 0.4, delay });
}

export function blast(
  at: Anchor,
  { delay, cells, sparks = 0 }: Omit<SizeAndTiming, "duration"> & { readonly sparks?: number },
): void {
  show("blast", at, { cells, duration: 480, delay }, [
    { opacity: 1, transform: "scale(0.15) rotate(-20deg)", easing: "ease-out" },
    { opacity: 1, transform: "scale(1) rotate(0deg)", offset: 0.25 },
    { opacity: 1, transform: "scale(0.9) rotate(6deg)", offset: 0.6 },
    { opacity: 0, transform: "scale(1.1) rotate(12deg)" },
  ]);
  if (sparks === 0) return;
  ripple(at, { colour: "#ffe9b0", reach: cells + 0.6, duration: 420, delay });
  const colours = ["#ffdf4d", "#ff7a1a", "#2a2433"];
  burst(at, { colours, shape: "shard", count: sparks, size: 0.24, reach: 1.9, fall: 0.5, delay });
}

export function sweep(at: Anchor, delay: number): void {
  show("sweep", at, { cells: 3.3, duration: 700, delay }, [
    { opacity: 0, transform: "scale(0.3) rotate(0deg)" },
    { opacity: 1, transform: "scale(1) rotate(80deg)", offset: 0.15 },
    { opacity: 1, transform: "scale(1) rotate(430deg)", offset: 0.8 },
    { opacity: 0, transform: "scale(1) rotate(540deg)" },
  ]);
  for (const later of [0, 180]) ripple(at, { colour: "#5dffb0", reach: 4.2, delay: delay + later });
}

/** A black hole opens, and the shot spirals into it. */
export function swallow(at: Anchor, shot: "shell" | "bomb", delay: number): void {
  show("blackHole", at, { cells: 3.2, duration: 700, delay: delay - 100 }, [
    { opacity: 1, transform: "scale(0.1) rotate(0deg)" },
    { opacity: 1, transform: "scale(1) rotate(-140deg)", offset: 0.25 },
    { opacity: 1, transform: "scale(0.7) rotate(-330deg)", offset: 0.55 },
    { opacity: 1, transform: "scale(1) rotate(-380deg)", offset: 0.65 },
    { opacity: 0.6, transform: "scale(0.27) rotate(-560deg)" },
  ]);
  show(shot, at, { cells: 1.5, duration: SWALLOW_MS, delay }, [
    { opacity: 1, transform: "rotate(0deg) translateY(60%) scale(1)" },
    { opacity: 1, transform: "rotate(-560deg) translateY(0) scale(0.05)" },
  ]);
  ripple(at, { colour: "#b48cff", reach: 4.5, duration: 400, delay: delay + SWALLOW_MS });
}

/** A tornado rises at `from` with the shot whirling round it, and takes it to `to`, or with no `to` into the sky. */
export function whirl(from: Anchor, to: Anchor | undefined, shot: "shell" | "bomb" | "sonar", delay: number): void {
  const duration = to ? CARRY_MS : 700;
  const [dx, dy] = to ? [to.x - from.x, to.y - from.y] : [0, 0];
  const steps = Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) => {
    const share = step / FLIGHT_STEPS;
    return { share, side: step % 2 ? 1 : -1, isEnd: step % FLIGHT_STEPS === 0, x: dx * share, y: dy * share };
  });
  const funnel = steps.map(({ side, isEnd, x, y }) => ({
    opacity: isEnd ? 0.4 : 1,
    transform: `translate(${x}px, ${y}px) scale(${isEnd ? 0.3 : 1}) translateY(-32%) skewX(${9 * side}deg)`,
  }));
  show("tornado", from, { cells: 2.8, duration, delay }, funnel);
  const carried = steps.map(({ share, side, isEnd, x, y }) => {
    const lift = from.size * (to ? 6 * share * (1 - share) : 3.4 * share);
    const place = `translate(${x + (isEnd ? 0 : side * from.size * 0.8)}px, ${y - lift}px)`;
    return { opacity: to || share < 1 ? 1 : 0, transform: `${place} rotate(${900 * share}deg)` };
  });
  show(shot, from, { cells: shot === "shell" ? 1.4 : 0.8, duration, delay }, carried);
  burst(from, { colours: ["#a83660", "#f7b3cd"], shape: "shard", count: 8, reach: 1.6, fall: -1.2, delay });
}

/** A spade digs, and what it finds leaps out of the sand. */
export function dig(at: Anchor, found: SpriteName | null, delay: number): void {
  show("spade", at, { cells: 1.5, duration: 520, delay: delay - 220 }, [
    { opacity: 0, transform: "translate(40%, -110%) rotate(40deg)" },
    { opacity: 1, transform: "translate(28%, -80%) rotate(25deg)", offset: 0.2, easing: "ease-in" },
    { opacity: 1, transform: "translate(6%, -30%) rotate(12deg)", offset: 0.42 },
    { opacity: 1, transform: "translate(30%, -28%) rotate(65deg)", offset: 0.75 },
    { opacity: 0, transform: "translate(40%, -55%) rotate(100deg)" },
  ]);
  burst(at, { colours: ["#fff0c0", "#c79a52", "#8a5c27"], count: 10, size: 0.15, fall: 0.5, delay });
  if (!found) return;
  burst(at, { colours: ["#ffdf4d", "white"], shape: "star", count: 8, size: 0.4, reach: 1.7, delay: delay + 150 });
  show(found, at, { cells: 1.7, duration: 700, delay: delay + 80 }, [
    { opacity: 1, transform: "translateY(0) scale(0.2)", easing: "ease-out" },
    { opacity: 1, transform: "translateY(-35%) scale(1)", offset: 0.35 },
    { opacity: 1, transform: "translateY(-35%) scale(1)", offset: 0.7, easing: "ease-in" },
    { opacity: 0.5, transform: "translateY(0) scale(0.5)" },
  ]);
}
