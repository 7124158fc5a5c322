// Builds the English word list from npm packages, chiefly SCOWL (a set of spelling lists graded by frequency).

import { readCuratedList, readPackage, readPackageJson, rudenessClassifier, scowl } from "./sources.mjs";

const WORD = /^(?=.*[aeiouy])[a-z]+$/;
/** Entries that SCOWL has only as parts of phrases, or as plurals with no singular. */
const NOT_WORDS = ["mys", "quo", "versa", "coccis", "anons", "ciaos"];
const ROMAN_NUMERAL = /^[ivxlc]+$/;
/** The spelling dictionary does not mark its abbreviations, so only words this long are taken from it. */
const SHORTEST_SURE_WORD = 8;

/** The long headwords of SCOWL's 2020 spelling dictionary, with their plurals. It is newer than its plain lists. */
function newerWords() {
  return readPackage("dictionary-en/index.dic")
    .split(/\r?\n/)
    .map((line) => line.split("/"))
    .filter(([stem]) => stem.length >= SHORTEST_SURE_WORD && !ROMAN_NUMERAL.test(stem))
    .flatMap(([stem, flags = ""]) => (flags.includes("S") ? [stem, pluralOf(stem)] : [stem]));
}

/** The dictionary's suffix rule `S`. */
function pluralOf(stem) {
  if (/[^aeiou]y$/.test(stem)) return `${stem.slice(0, -1)}ies`;
  return /[sxzh]$/.test(stem) ? `${stem}es` : `${stem}s`;
}

export function englishList() {
  const kindOf = rudenessClassifier("en", "((?<!s)s)?");
  const additions = [...scowl(10, 20, 35, 40, 50, 55, 60), ...newerWords(), ...readCuratedList("recent-en")];
  const all = new Set([
    ...readPackageJson("an-array-of-english-words/index.json"),
    ...additions.filter((word) => WORD.test(word) && !NOT_WORDS.includes(word)),
  ]);
  const kinds = new Map([...all].map((word) => [word, kindOf(word)]));
  const words = [...all].filter((word) => kinds.get(word) !== "slurs");
  return { words, common: scowl(10, 20), familiar: scowl(35), kinds };
}
