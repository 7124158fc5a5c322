const PLAYABLE = /^[a-z]{3,25}$/;

/** As in rules/letters.ts, which plain Node cannot import. The lexicon's test checks that they sort alike. */
const fold = (word) => word.replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFD").replace(/\p{M}/gu, "");

/**
 * One spelling for each word, in the order of its plain letters, front-coded: a capital counts the characters shared
 * with the word before (A is none), and then come the rest and a mark: `*` common, `+` familiar, `!` offensive.
 * `common` and `familiar` also choose between spellings: the earliest wins.
 */
export function pack({ words, common, familiar, offensive }) {
  const known = new Set(words);
  const banned = new Set(offensive.map(fold));
  const entries = new Map();
  for (const [spellings, mark] of [
    [common, "*"],
    [familiar, "+"],
    [[...known].sort(), ""],
  ]) {
    for (const spelling of spellings) {
      const key = fold(spelling);
      if (known.has(spelling) && PLAYABLE.test(key) && !entries.has(key))
        entries.set(key, { spelling, mark: banned.has(key) ? "!" : mark });
    }
  }
  let before = "";
  return [...entries.keys()]
    .sort()
    .map((key) => {
      const { spelling, mark } = entries.get(key);
      let shared = 0;
      while (shared < before.length && before[shared] === spelling[shared]) shared++;
      before = spelling;
      return String.fromCharCode(65 + shared) + spelling.slice(shared) + mark;
    })
    .join("");
}
