import type { Language } from "../../../kernel/language.ts";
import { fold } from "./letters.ts";

/** An offensive word counts when a person finds it, but the game never brings one up. */
export type Usage = "common" | "familiar" | "rare" | "offensive";

export interface Word {
  readonly spelling: string;
  readonly usage: Usage;
}

/** `letters` are plain, as `fold` gives them. */
export interface Lexicon {
  find(letters: string): Word | undefined;
  hasPrefix(letters: string): boolean;
  /** As it was typed if the list spells it so, or else in its most frequent spelling. */
  spell(typed: string): string | undefined;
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

interface Listed {
  readonly letters: string;
  readonly word: Word;
}

/** Gives the first word that does not sort before these letters, or the one `further` after it. */
type Shelf = (letters: string, further?: number) => Listed | undefined;

/** Folding is slow, so an entry is read only when a search meets it, and once. */
function shelve(entries: readonly string[]): Shelf {
  const read = new Map<number, Listed>();
  function at(index: number): Listed {
    let listed = read.get(index);
    if (!listed) {
      const entry = entries[index] ?? "";
      const spelling = entry.replace(MARK, "");
      listed = { letters: fold(spelling), word: { spelling, usage: USAGES[entry.slice(-1)] ?? "rare" } };
      read.set(index, listed);
    }
    return listed;
  }
  return (letters, further = 0) => {
    let low = 0;
    let high = entries.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(middle).letters < letters) low = middle + 1;
      else high = middle;
    }
    return low + further < entries.length ? at(low + further) : undefined;
  };
}

/** Reads the format of lists/pack.mjs. The words of an initial are unpacked when first asked for. */
export function parseLexicon(packed: string): Lexicon {
  const stretches = packed.match(STRETCH) ?? [];
  const shelves = new Map<string, Shelf>();

  function shelfOf(letters: string): Shelf {
    const initial = letters.charAt(0);
    const shelf =
      shelves.get(initial) ??
      shelve(unpack(stretches.filter((stretch) => fold(stretch.charAt(1)).charAt(0) === initial)));
    shelves.set(initial, shelf);
    return shelf;
  }

  return {
    hasPrefix: (letters) => shelfOf(letters)(letters)?.letters.startsWith(letters) ?? false,
    spell(typed) {
      const letters = fold(typed);
      const spellings: string[] = [];
      const shelf = shelfOf(letters);
      for (let next = shelf(letters); next?.letters === letters; next = shelf(letters, spellings.length)) {
        spellings.push(next.word.spelling);
      }
      // Bare letters are what the dice give, so they choose nothing.
      const accented = typed.toLowerCase().normalize("NFC");
      return accented !== letters && spellings.includes(accented) ? accented : spellings[0];
    },
    find(letters) {
      const next = shelfOf(letters)(letters);
      return next?.letters === letters ? next.word : undefined;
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
