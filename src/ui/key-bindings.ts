// The keys of games that are played live: a set for each of two players, with four directions and two actions. The
// player can bind any of them to another key.

import * as v from "valibot";
import { must } from "../kernel/result.ts";
import { type Translate, uncheckedKey } from "../kernel/translate.ts";
import { type KeyboardLayout, labelOf } from "./keyboard-layout.ts";

/** The name of the preference that stores the bindings. It is named after the first game that used them. */
export const BINDINGS_KEY = "keys.panels";

export interface Key {
  /** As in `KeyboardEvent.code`, which names a key's place whatever the layout. */
  readonly code: string;
  /** The character printed on the key, if the player's own press has revealed it. */
  readonly sign?: string;
}

/** The first player's keys for up, left, down, right and the two actions, then the second player's. */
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

/** Returns what is printed on a key. */
export function labelKey({ code, sign }: Key, layout: KeyboardLayout, t: Translate): string {
  if (code.startsWith("Key")) return sign ?? labelOf(layout, code);
  return sign ?? (DEFAULT_KEYS.some((key) => key.code === code) ? t(uncheckedKey(`keyName.${code}`)) : code);
}

/** Maps the code of each default key to the label of the key that is now bound to its action. */
export function labelBindings(bindings: Bindings, layout: KeyboardLayout, t: Translate): KeyboardLayout {
  return Object.fromEntries(DEFAULT_KEYS.map(({ code }, slot) => [code, labelKey(must(bindings[slot]), layout, t)]));
}
