// Maps a pressed key to the SameGame input that it is bound to.

import type { Bindings } from "../../../../ui/key-bindings.ts";
import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../../rules/engine/input.ts";

/** What each key of a player's set does, in the order of the bindings. */
export const ACTIONS = ["up", "left", "down", "right", "swap", "raise"] as const;
const INPUTS = [UP, LEFT, DOWN, RIGHT, SWAP, RAISE];

export function actionOf(bindings: Bindings, code: string): { set: number; input: number } | undefined {
  const slot = bindings.findIndex((key) => key.code === code);
  const input = INPUTS[slot % ACTIONS.length];
  if (input !== undefined) return { set: Math.floor(slot / ACTIONS.length), input };
  return code === "NumpadEnter" ? actionOf(bindings, "Enter") : undefined;
}
