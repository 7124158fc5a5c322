// Finds every word of a lexicon that a tray (the board of letter dice) holds, and scores a tray.

import { type Fold, fold, foldFor, hasEnye } from "./letters.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import { searchPaths, type Tray, trace } from "./tray.ts";
import { TraySearch } from "./tray-search.ts";
import { DEPTH } from "./trie.ts";

/** The steps allowed to the search that goes word by word: about a second. */
const MAX_SLOW_STEPS = 1_000_000;

/** The steps allowed to a quick search, which has no fallback: a few milliseconds. */
const MAX_QUICK_STEPS = 200_000;

export interface Solution {
  readonly words: Word[];
  /** False if the search gave up, as it can on dice that are nearly all alike. There may then be more words. */
  readonly complete: boolean;
}

const searches = new WeakMap<Lexicon, TraySearch>();

function searchOf(lexicon: Lexicon): TraySearch {
  const search = searches.get(lexicon) ?? new TraySearch(lexicon);
  searches.set(lexicon, search);
  return search;
}

/**
 * The fallback for a tray with too many paths to walk: traces each word that its letters allow, and adds it to `found`.
 * Returns false if it gave up.
 */
function traceEachWord(tray: Tray, lexicon: Lexicon, found: Set<string>): boolean {
  let stepsLeft = MAX_SLOW_STEPS;
  let complete = true;
  function extend(letters: string, unused: string): void {
    if (!found.has(letters) && lexicon.find(letters)) {
      const { paths, steps, gaveUp } = searchPaths(tray, letters, 1);
      stepsLeft -= steps;
      if (paths.length > 0) found.add(letters);
      else if (gaveUp) complete = false;
    }
    for (const next of lexicon.lettersAfter(letters)) {
      if (unused.includes(next) && --stepsLeft > 0) extend(letters + next, unused.replace(next, ""));
    }
  }
  extend("", tray.join(""));
  return complete && stepsLeft > 0;
}

/** The lexicon files Ñ under N, so each spelling of a word that was found is traced again with the two kept apart. */
function splitByEnye(words: readonly Word[], tray: Tray, lexicon: Lexicon, lettersOf: Fold): Word[] {
  return words.flatMap(({ spelling, usage }) =>
    lexicon
      .spellings(fold(spelling))
      .filter((one, index, all) => all.findIndex((other) => lettersOf(other) === lettersOf(one)) === index)
      .flatMap((one) => (trace(tray, lettersOf(one)) ? [{ spelling: one, usage }] : [])),
  );
}

/** Every word of the lexicon that a square tray holds, once each. Ñ is a letter of its own if the tray shows one. */
export function findWords(
  tray: Tray,
  lexicon: Lexicon,
  lettersOf: Fold = foldFor({ dice: [tray] }),
  { isQuick = false } = {},
): Solution {
  const plainTray = tray.map(fold);
  const search = searchOf(lexicon);
  const walked = search.run(plainTray, isQuick ? MAX_QUICK_STEPS : undefined);
  const found = new Set(search.found.slice(0, search.count).map((node) => search.trie.lettersOf(node)));
  const complete = walked || (!isQuick && traceEachWord(plainTray, lexicon, found));
  const words = [...found].flatMap((letters) => lexicon.find(letters) ?? []);
  return { words: lettersOf === fold ? words : splitByEnye(words, tray, lexicon, lettersOf), complete };
}

/** Every word of the lexicon that a square tray holds, once each, in no particular order. */
export function solve(tray: Tray, lexicon: Lexicon): Word[] {
  return findWords(tray, lexicon).words;
}

/** Counts what `findWords` would list. On an ordinary tray it does so without spelling anything out. */
export function scoreTray(
  tray: Tray,
  lexicon: Lexicon,
  pointsFor: (letters: number) => number,
): { words: number; points: number; complete: boolean } {
  const search = searchOf(lexicon);
  let points = 0;
  if (hasEnye(tray) || !search.run(tray)) {
    const { words, complete } = findWords(tray, lexicon);
    for (const { spelling } of words) points += pointsFor(fold(spelling).length);
    return { words: words.length, points, complete };
  }
  const { trie, found, count } = search;
  for (let index = 0; index < count; index++) points += pointsFor(trie.nodes[(found[index] ?? 0) + DEPTH] ?? 0);
  return { words: count, points, complete: true };
}
