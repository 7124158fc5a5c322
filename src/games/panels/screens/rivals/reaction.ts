// How a rival reacts to the state of play: when playing, and when only watching.

import { COUNTDOWN } from "../../rules/engine/levels.ts";
import type { HudState } from "../live/hud-state.ts";
import type { RivalMood } from "./figure.tsx";

export interface Reaction {
  readonly mood: RivalMood;
  /** What there is to talk about. Each rival has their own lines for playing, and all share the lines for watching. */
  readonly topic?: "hello" | "attack" | "hit" | "worried" | "welcome" | "cheer" | "warn";
}

export function rivalReaction(own: HudState, other: HudState): Reaction {
  if (own.toppedOut) return { mood: "sad" };
  if (other.toppedOut) return { mood: "glad" };
  if (own.frame < COUNTDOWN) return { mood: "plain", topic: "hello" };
  if (own.shaking) return { mood: "sad", topic: "hit" };
  if (own.attacking) return { mood: "glad", topic: "attack" };
  if (own.inDanger) return { mood: "worried", topic: "worried" };
  if (other.attacking) return { mood: "worried" };
  return { mood: other.shaking || other.inDanger ? "glad" : "plain" };
}

export function watchingReaction(huds: readonly HudState[]): Reaction {
  if (huds.some(({ toppedOut }) => toppedOut)) return { mood: huds.length > 1 ? "glad" : "sad" };
  if (huds.some(({ over }) => over)) return { mood: "glad" };
  if (huds.some(({ frame }) => frame < COUNTDOWN)) return { mood: "plain", topic: "welcome" };
  if (huds.some(({ stop }) => stop > 0)) return { mood: "glad", topic: "cheer" };
  return huds.some(({ inDanger }) => inDanger) ? { mood: "worried", topic: "warn" } : { mood: "plain" };
}
