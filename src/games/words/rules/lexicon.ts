// A word list (lexicon) that is searched in its packed form, and the loading of the built-in English and French lists.

import type { Dictionary } from "../../../kernel/dictionary.ts";
import { fold } from "./letters.ts";

/**
 * How common or how rude a word is. A `sensitive` word has an ordinary meaning and a coarse one, and an `offensive`
 * word has no ordinary meaning. Both count when a person finds them. No bot plays either, and a list of a board's words
 * hides the offensive ones.
 */
export type Usage = "common" | "familiar" | "rare" | "sensitive" | "offensive";

export function isRude(usage: Usage | undefined): usage is "sensitive" | "offensive" {
  return usage === "sensitive" || usage === "offensive";
}

export interface Word {
  readonly spelling: string;
  readonly usage: Usage;
}

/** A word list. Every `letters` argument is plain, as `fold` returns it. */
export interface Lexicon {
  find(letters: string): Word | undefined;
  /** The letters that follow these in some word, in alphabetical order. */
  lettersAfter(letters: string): string;
  /** Every spelling of these letters, the most frequent first. */
  spellings(letters: string): string[];
  /** Returns a word as it was typed if the list spells it so, and otherwise in its most frequent spelling. */
  spell(typed: string): string | undefined;
}

const USAGES: Readonly<Record<string, Usage>> = { "*": "common", "+": "familiar", "?": "sensitive", "!": "offensive" };
const NONE_DROPPED = "A".charCodeAt(0);
const ENTRY = /[A-Z][^A-Z]*/g;
const FIRST_SPELLING = /[^A-Z*+?!]+/;
/** A character that sorts after every letter. */
const LAST = "~";

interface Block {
  readonly spellings: readonly string[];
  readonly usages: readonly Usage[];
  /** The plain letters of each spelling. Folding is slow, so each is filled in when a search first meets the word. */
  readonly folded: (string | undefined)[];
}

function unpack(line: string): Block {
  const spellings: string[] = [];
  const usages: Usage[] = [];
  let before = "";
  for (const entry of line.match(ENTRY) ?? []) {
    const usage = USAGES[entry.charAt(entry.length - 1)];
    const kept = before.length - (entry.charCodeAt(0) - NONE_DROPPED);
    before = before.slice(0, kept) + entry.slice(1, usage ? -1 : undefined);
    spellings.push(before);
    usages.push(usage ?? "rare");
  }
  return { spellings, usages, folded: new Array(spellings.length) };
}

function lettersAt({ spellings, folded }: Block, index: number): string {
  folded[index] ??= fold(spellings[index] ?? "");
  return folded[index];
}

function countBefore(letters: string, length: number, lettersOf: (index: number) => string): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lettersOf(middle) < letters) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns every word of a packed list. */
export function spellingsOf(packed: string): string[] {
  return packed.split("\n").flatMap((line) => unpack(line).spellings);
}

/** Returns about `count` words, taken from all through a packed list. */
export function sampleOf(packed: string, count: number): string[] {
  const every = <Item>(items: readonly Item[]): Item[] =>
    items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
  return every(every(packed.split("\n")).flatMap((line) => unpack(line).spellings));
}

/** Returns the spelling that was typed if it is among `spellings`, and otherwise the first. */
export function chooseSpelling(typed: string, spellings: readonly string[]): string | undefined {
  const accented = typed.toLowerCase().normalize("NFC");
  // The dice show no accents, so a word typed without any does not choose a spelling.
  return accented !== fold(typed) && spellings.includes(accented) ? accented : spellings[0];
}

/** Reads the format of front-code.mjs, each block when it is first needed. */
export function parseLexicon(packed: string): Lexicon {
  const lines = packed.split("\n");
  const heads = new Array<string | undefined>(lines.length);
  const blocks = new Array<Block | undefined>(lines.length);

  function headOf(line: number): string {
    heads[line] ??= fold(FIRST_SPELLING.exec(lines[line] ?? "")?.[0] ?? "");
    return heads[line];
  }

  /** The first word that does not sort before these letters, or the one `further` after it. */
  function seek(letters: string, further = 0): (Word & { readonly letters: string }) | undefined {
    let ahead = further;
    for (let line = Math.max(0, countBefore(letters, lines.length, headOf) - 1); line < lines.length; line++) {
      const block = blocks[line] ?? unpack(lines[line] ?? "");
      blocks[line] = block;
      const { spellings, usages } = block;
      const index = ahead + countBefore(letters, spellings.length, (at) => lettersAt(block, at));
      const spelling = spellings[index];
      if (spelling) return { letters: lettersAt(block, index), spelling, usage: usages[index] ?? "rare" };
      ahead = index - spellings.length;
    }
    return undefined;
  }

  function spellings(letters: string): string[] {
    const found: string[] = [];
    for (let next = seek(letters); next?.letters === letters; next = seek(letters, found.length))
      found.push(next.spelling);
    return found;
  }

  return {
    spellings,
    lettersAfter(letters) {
      let after = "";
      for (let next = seek(`${letters}a`); next?.letters.startsWith(letters); ) {
        const letter = next.letters.charAt(letters.length);
        after += letter;
        next = seek(letters + letter + LAST);
      }
      return after;
    },
    spell: (typed) => chooseSpelling(typed, spellings(fold(typed))),
    find(letters) {
      const next = seek(letters);
      if (next?.letters !== letters) return undefined;
      return { spelling: next.spelling, usage: next.usage };
    },
  };
}

const LISTS: Readonly<Record<Dictionary, () => Promise<{ readonly default: string }>>> = {
  en: () => import("../generated/english-words.ts"),
  fr: () => import("../generated/french-words.ts"),
};

const loaded: Partial<Record<Dictionary, Lexicon>> = {};

/** Starts to download a built-in list, so that it is there when a match needs it. That match reports any failure. */
export function prefetchWords(language: Dictionary): void {
  LISTS[language]().catch(() => undefined);
}

/** Returns every word of a built-in list, in alphabetical order. */
export async function loadWords(language: Dictionary): Promise<Word[]> {
  const blocks = (await LISTS[language]()).default.split("\n").map(unpack);
  return blocks.flatMap(({ spellings, usages }) =>
    spellings.map((spelling, index) => ({ spelling, usage: usages[index] ?? "rare" })),
  );
}

export async function loadLexicon(language: Dictionary): Promise<Lexicon> {
  // The list is awaited first, so that callers who wait for it together share one lexicon, and so one trie.
  const { default: packed } = await LISTS[language]();
  loaded[language] ??= parseLexicon(packed);
  return loaded[language];
}
