// The codes that people read on one screen and type on another.

import { randomInt } from "node:crypto";

/** There is no vowel, so that a code spells nothing, and no two characters that look alike. */
const ALPHABET = "BCDFGHJKLMNPQRTVWXZ3479";

export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** No other code has this letter, so an event's is never a match's too. */
const EVENT_PREFIX = "E";

export function randomEventCode(): string {
  return EVENT_PREFIX + randomCode(5);
}

/** Reads a code as people type it: in either case, with spaces or hyphens. */
export function parseCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "");
}
