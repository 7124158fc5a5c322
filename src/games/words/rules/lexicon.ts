import type { Language } from "../../../kernel/language.ts";
import { fold } from "./letters.ts";

/** An offensive word counts when a person finds it, but the game never brings one up. */
export type Usage = "common" | "familiar" | "rare" | "offensive";

export interface Word {
  readonly spelling: string;
  readonly usage: Usage;
}

/** Both take plain letters, as `fold` gives them. */
export interface Lexicon {
  find(letters: string): Word | undefined;
  hasPrefix(letters: string): boolean;
}

const USAGES: Readonly<Record<string, Usage>> = { "*": "common", "+": "familiar", "!": "offensive" };
const NONE_SHARED = "A".charCodeAt(0);
/** Where the first letter changes, no character is shared, so each stretch unpacks alone. */
const STRETCH = /A[^A]+/g;
const ENTRY = /[A-Z][^A-Z]*/g;
const MARK = /[*+!]$/;

function unpack(stretches: readonly string[]): string[] {
  let before = "";
  return (stretches.join("").match(ENTRY) ?? []).map((entry) => {
    before = before.slice(0, entry.charCodeAt(0) - NONE_SHARED) + entry.slice(1);
    return before;
  });
}

/** Reads the format of lists/pack.mjs. The words of an initial are unpacked when first asked for. */
export function parseLexicon(packed: string): Lexicon {
  const stretches = packed.match(STRETCH) ?? [];
  const byInitial = new Map<string, readonly string[]>();

  /** The first word that does not sort before these letters. A mark sorts before any letter, so it does no harm. */
  function seek(letters: string): string {
    const initial = letters.charAt(0);
    const entries =
      byInitial.get(initial) ?? unpack(stretches.filter((stretch) => fold(stretch.charAt(1)).charAt(0) === initial));
    byInitial.set(initial, entries);
    let low = 0;
    let high = entries.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (fold(entries[middle] ?? "") < letters) low = middle + 1;
      else high = middle;
    }
    return entries[low] ?? "";
  }

  return {
    hasPrefix: (letters) => fold(seek(letters)).startsWith(letters),
    find(letters) {
      const entry = seek(letters);
      const spelling = entry.replace(MARK, "");
      return entry && fold(spelling) === letters ? { spelling, usage: USAGES[entry.slice(-1)] ?? "rare" } : undefined;
    },
  };
}

const LISTS: Readonly<Record<Language, () => Promise<{ readonly default: string }>>> = {
  en: () => import("../generated/english-words.ts"),
  fr: () => import("../generated/french-words.ts"),
};

const loaded: Partial<Record<Language, Lexicon>> = {};

export async function loadLexicon(language: Language): Promise<Lexicon> {
  loaded[language] ??= parseLexicon((await LISTS[language]()).default);
  return loaded[language];
}
