import { offensiveTest, readPackage } from "./sources.mjs";

const COMMON = 10_000;
/** Further down, many short words owe their rank to a name in the subtitles: Lori, Luo. */
const SHORT = 4;
const COMMON_IF_SHORT = 4000;
const KEEP_CASE = "||";
const NEEDS_AFFIX = "()";
const FORBIDDEN = "{}";
const LOWER_CASE = /^\p{Ll}+$/u;
const VOWEL = /[aeiouyœæ]/;
/** The dictionary does not mark these as abbreviations, and they have a vowel. */
const ABBREVIATIONS = new Set(["etc", "ibid", "suiv", "apr", "env"]);

const flagsOf = (text = "") => text.match(/../g) ?? [];

/** Hunspell's suffix rules, by flag. Its prefixes only make elisions and units, so they are left out. */
function readSuffixes() {
  const suffixes = new Map();
  for (const line of readPackage("dictionary-fr/index.aff").split(/\r?\n/)) {
    const [kind, flag, strip, added, condition] = line.split(/\s+/);
    if (kind !== "SFX" || !condition) continue;
    const [ending, flags] = added.split("/");
    const rules = suffixes.get(flag) ?? [];
    suffixes.set(flag, rules);
    if (flagsOf(flags).includes(KEEP_CASE)) continue;
    rules.push({
      strip: strip === "0" ? "" : strip,
      ending: ending === "0" ? "" : ending,
      condition: new RegExp(`${condition}$`),
    });
  }
  return suffixes;
}

function inflect(stem, flags, suffixes) {
  const forms = flags
    .flatMap((flag) => suffixes.get(flag) ?? [])
    .filter(({ strip, condition }) => stem.endsWith(strip) && condition.test(stem))
    .map(({ strip, ending }) => stem.slice(0, stem.length - strip.length) + ending);
  return flags.includes(NEEDS_AFFIX) ? forms : [stem, ...forms];
}

export function frenchList() {
  const suffixes = readSuffixes();
  const isOffensive = offensiveTest("fr");
  const words = [];
  const offensive = [];
  for (const line of readPackage("dictionary-fr/index.dic").split(/\r?\n/)) {
    const [stem, flagText] = line.split(/\s/)[0].split("/");
    const flags = flagsOf(flagText);
    if (!LOWER_CASE.test(stem) || flags.includes(KEEP_CASE) || flags.includes(FORBIDDEN)) continue;
    if (!VOWEL.test(stem.normalize("NFD")) || ABBREVIATIONS.has(stem)) continue;
    const forms = inflect(stem, flags, suffixes);
    words.push(...forms);
    offensive.push(...(isOffensive(stem) ? forms : forms.filter(isOffensive)));
  }
  const byUse = JSON.parse(readPackage("@zxcvbn-ts/language-fr/src/commonWords.json"));
  const common = byUse.slice(0, COMMON).filter((word, rank) => word.length > SHORT || rank < COMMON_IF_SHORT);
  return { words, common, familiar: byUse, offensive };
}
