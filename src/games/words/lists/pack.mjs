import { frontCode } from "../rules/front-code.mjs";

const PLAYABLE = /^[a-z]{3,25}$/;

/** As in rules/letters.ts, which plain Node cannot import. The lexicon's test checks that they sort alike. */
const fold = (word) => word.replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Every spelling, front-coded, with a mark: `*` common, `+` familiar, `!` offensive.
 * Spellings of the same letters come in the order of `common`, then `familiar`, and only the first has the mark.
 */
export function pack({ words, common, familiar, offensive }) {
  const unlisted = new Set(words);
  const banned = new Set(offensive.map(fold));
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
      if (!entries.has(key)) marks.set(spelling, banned.has(key) ? "!" : mark);
      entries.set(key, [...(entries.get(key) ?? []), spelling]);
    }
  }
  const sorted = [...entries.keys()].sort().flatMap((key) => entries.get(key));
  return frontCode(sorted, (spelling) => marks.get(spelling) ?? "");
}
