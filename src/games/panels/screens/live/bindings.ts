// SameGame's key bindings for two players: the defaults, reading them from the preferences, and rebinding.

import * as v from "valibot";
import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../../rules/engine/input.ts";

export const ACTIONS = ["up", "left", "down", "right", "swap", "raise"] as const;
const INPUTS = [UP, LEFT, DOWN, RIGHT, SWAP, RAISE];

/** The name of the preference that stores the bindings. */
export const BINDINGS_KEY = "keys.panels";

export interface Key {
  /** As in `KeyboardEvent.code`, which names a key's place whatever the layout. */
  readonly code: string;
  /** The character printed on the key, if the player's own press has revealed it. */
  readonly sign?: string;
}

/** The first player's keys in the order of `ACTIONS`, then the second player's. */
export type Bindings = readonly Key[];

export const DEFAULT_KEYS: Bindings = [
  ...["KeyW", "KeyA", "KeyS", "KeyD", "Space", "KeyR"],
  ...["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter", "ShiftRight"],
].map((code) => ({ code }));

const name = v.pipe(v.string(), v.maxLength(30));
const bindingsSchema = v.pipe(v.array(v.object({ code: name, sign: v.optional(name) })), v.length(DEFAULT_KEYS.length));

export function parseBindings(stored: unknown): Bindings {
  return v.is(bindingsSchema, stored) ? stored : DEFAULT_KEYS;
}

/** Binds a key to a slot. A key already in use trades places with the one it replaces, so every action keeps a key. */
export function rebind(bindings: Bindings, slot: number, key: Key): Bindings {
  return bindings.map((old, index) => {
    if (index === slot) return key;
    return old.code === key.code ? (bindings[slot] ?? old) : old;
  });
}

export function actionOf(bindings: Bindings, code: string): { set: number; input: number } | undefined {
  const slot = bindings.findIndex((key) => key.code === code);
  const input = INPUTS[slot % ACTIONS.length];
  if (input !== undefined) return { set: Math.floor(slot / ACTIONS.length), input };
  return code === "NumpadEnter" ? actionOf(bindings, "Enter") : undefined;
}
