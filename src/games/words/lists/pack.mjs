// Packs a built-in word list, with each word's usage, into the text that `rules/lexicon.ts` reads.

import { frontCode } from "../rules/front-code.mjs";
import { fold, mildestOf } from "./sources.mjs";

export const PLAYABLE = /^[a-z]{3,25}$/;
const RUDE_MARKS = { sensitive: "?", offensive: "!" };

/**
 * Returns every spelling, front-coded, with a mark: `*` common, `+` familiar, `?` sensitive, `!` offensive. Spellings
 * of the same letters come in the order of `common`, then `familiar`, and only the first has the mark.
 */
export function pack({ words, common, familiar, kinds }) {
  const unlisted = new Set(words);
  const entries = new Map();
  const marks = new Map();
  for (const [spellings, mark] of [
    [common, "*"],
    [familiar, "+"],
    [[...unlisted].sort(), ""],
  ]) {
    for (const spelling of spellings) {
      const key = fold(spelling);
      if (!PLAYABLE.test(key) || !unlisted.delete(spelling)) continue;
      if (!entries.has(key)) marks.set(spelling, mark);
      entries.set(key, [...(entries.get(key) ?? []), spelling]);
    }
  }
  for (const spellings of entries.values()) {
    const kind = mildestOf(spellings.map((spelling) => kinds.get(spelling)));
    if (kind) marks.set(spellings[0], RUDE_MARKS[kind]);
  }
  const sorted = [...entries.keys()].sort().flatMap((key) => entries.get(key));
  return frontCode(sorted, (spelling) => marks.get(spelling) ?? "");
}
