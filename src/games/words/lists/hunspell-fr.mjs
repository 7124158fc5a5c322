// Expands Grammalecte's French Hunspell dictionary (stems and affix rules) into every form of every word.

import { readPackage } from "./sources.mjs";

const KEEP_CASE = "||";
const NEEDS_AFFIX = "()";
const FORBIDDEN = "{}";
/** The flags that put kilo-, centi- and the like before a unit. The other prefixes only make elisions and symbols. */
const UNIT_PREFIXES = ["Um", "Ui"];

const flagsOf = (text = "") => text.match(/../g) ?? [];

/** Hunspell's prefix or suffix rules, by flag. A rule's own `flags` apply to the word that it makes. */
function readRules(wanted) {
  const rules = new Map();
  for (const line of readPackage("dictionary-fr/index.aff").split(/\r?\n/)) {
    const [kind, flag, strip, added, condition] = line.split(/\s+/);
    if (kind !== wanted || !condition) continue;
    const [affix, flags] = added.split("/");
    if (!rules.has(flag)) rules.set(flag, []);
    if (flagsOf(flags).includes(KEEP_CASE)) continue;
    rules.get(flag).push({
      strip: strip === "0" ? "" : strip,
      affix: affix === "0" ? "" : affix,
      flags: flagsOf(flags),
      condition: new RegExp(kind === "SFX" ? `${condition}$` : `^${condition}`),
    });
  }
  return rules;
}

function rulesFor(stem, flags, rules) {
  return flags.flatMap((flag) => rules.get(flag) ?? []).filter(({ condition }) => condition.test(stem));
}

function inflect(stem, flags, suffixes) {
  const forms = rulesFor(stem, flags, suffixes)
    .filter(({ strip }) => stem.endsWith(strip))
    .map(({ strip, affix }) => stem.slice(0, stem.length - strip.length) + affix);
  return flags.includes(NEEDS_AFFIX) ? forms : [stem, ...forms];
}

/** Every headword of the Grammalecte dictionary, names included, as a pair of itself and its forms. */
export function grammalecteHeadwords() {
  const [prefixes, suffixes] = [readRules("PFX"), readRules("SFX")];
  return readPackage("dictionary-fr/index.dic")
    .split(/\r?\n/)
    .flatMap((line) => {
      const [stem, flagText] = line.split(/\s/)[0].split("/");
      const flags = flagsOf(flagText);
      if (flags.includes(KEEP_CASE) || flags.includes(FORBIDDEN)) return [];
      const unitFlags = flags.filter((flag) => UNIT_PREFIXES.includes(flag));
      const units = rulesFor(stem, unitFlags, prefixes).map((rule) => [rule.affix + stem, rule.flags]);
      return [[stem, flags], ...units].map(([headword, headwordFlags]) => [
        headword,
        inflect(headword, headwordFlags, suffixes),
      ]);
    });
}
