const PLAYABLE = /^[a-z]{3,25}$/;

/** As in rules/letters.ts, which plain Node cannot import. The lexicon's test checks that they sort alike. */
const fold = (word) => word.replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Every spelling, in the order of its plain letters, front-coded: a capital counts the characters shared with the
 * word before (A is none), and then come the rest and a mark: `*` common, `+` familiar, `!` offensive.
 * Spellings of the same letters come in the order of `common`, then `familiar`, and only the first has the mark.
 */
export function pack({ words, common, familiar, offensive }) {
  const unlisted = new Set(words);
  const banned = new Set(offensive.map(fold));
  const entries = new Map();
  for (const [spellings, mark] of [
    [common, "*"],
    [familiar, "+"],
    [[...unlisted].sort(), ""],
  ]) {
    for (const spelling of spellings) {
      const key = fold(spelling);
      if (!PLAYABLE.test(key) || !unlisted.delete(spelling)) continue;
      if (entries.has(key)) entries.get(key).push({ spelling, mark: "" });
      else entries.set(key, [{ spelling, mark: banned.has(key) ? "!" : mark }]);
    }
  }
  let before = "";
  return [...entries.keys()]
    .sort()
    .flatMap((key) => entries.get(key))
    .map(({ spelling, mark }) => {
      let shared = 0;
      while (shared < before.length && before[shared] === spelling[shared]) shared++;
      before = spelling;
      return String.fromCharCode(65 + shared) + spelling.slice(shared) + mark;
    })
    .join("");
}
