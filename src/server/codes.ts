// The codes that people read on one screen and type on another.

import { randomInt } from "node:crypto";

/** There is no vowel, so that a code spells nothing, and no two characters that look alike. */
const ALPHABET = "BCDFGHJKLMNPQRTVWXZ3479";

export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** Reads a code as people type it: in either case, with spaces or hyphens. */
export function parseCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "");
}
