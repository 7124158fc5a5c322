// Which words of Hidden Words are long enough to be celebrated.

import { fold } from "../rules/letters.ts";

/** The fewest letters of a long word. */
export const LONG_WORD = 6;

export function isLongWord(word: string): boolean {
  return fold(word).length >= LONG_WORD;
}
