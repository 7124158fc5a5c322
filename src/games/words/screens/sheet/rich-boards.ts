// Chooses the boards of a printed sheet, each the richest of many rolls, and lists their common words.

import { Chance, seedFromText, streamOf } from "../../../../kernel/random.ts";
import { roll } from "../../rules/dice.ts";
import { fold } from "../../rules/letters.ts";
import type { Word } from "../../rules/lexicon.ts";
import { pointsByLength } from "../../rules/options.ts";
import type { Tray } from "../../rules/tray.ts";
import type { Vocabulary } from "../../rules/vocabulary.ts";
import type { Sheet } from "./sheet.ts";

export interface WordGroup {
  /** The letters in each word, as the dice spell it: `cœur` has five. */
  readonly length: number;
  readonly spellings: readonly string[];
}

export interface RichBoard {
  readonly tray: Tray;
  /** The common words, the longest first, and in alphabetical order within a group. */
  readonly answers: readonly WordGroup[];
}

/** How many rolls each board is chosen from. Changing it changes the boards of every address. */
const ROLLS = 100;
const pointsFor = pointsByLength("standard");

/** A rude word is never `common`, so none is among these. */
function commonSpellings(words: readonly Word[]): string[] {
  return words.filter(({ usage }) => usage === "common").map(({ spelling }) => spelling);
}

/** Returns the points of the common words, which favours long ones. An obscenity makes it 0, since children play. */
export function richness(words: readonly Word[]): number {
  if (words.some(({ usage }) => usage === "offensive")) return 0;
  return commonSpellings(words).reduce((sum, spelling) => sum + pointsFor(fold(spelling).length), 0);
}

export function groupByLength(spellings: readonly string[]): WordGroup[] {
  const sorted = spellings.toSorted((a, b) => (fold(a) < fold(b) ? -1 : 1));
  return [...new Set(sorted.map((spelling) => fold(spelling).length))]
    .sort((a, b) => b - a)
    .map((length) => ({ length, spellings: sorted.filter((spelling) => fold(spelling).length === length) }));
}

function richestRoll({ language, size }: Sheet, chance: Chance, { wordsOn }: Vocabulary): Tray {
  const trays = Array.from({ length: ROLLS }, () => roll({ language, size, vowels: true }, chance));
  return trays
    .map((tray) => ({ tray, points: richness(wordsOn(tray)) }))
    .reduce((best, other) => (other.points > best.points ? other : best)).tray;
}

/** Each board has its own stream, so that asking for more boards keeps the first ones. */
export function richBoards(sheet: Sheet, vocabulary: Vocabulary): RichBoard[] {
  return Array.from({ length: sheet.count }, (_, index) => {
    const tray = richestRoll(sheet, new Chance(streamOf(seedFromText(sheet.seed), `board/${index}`)), vocabulary);
    return { tray, answers: groupByLength(commonSpellings(vocabulary.wordsOn(tray))) };
  });
}

export function countAnswers({ answers }: RichBoard): number {
  return answers.reduce((sum, { spellings }) => sum + spellings.length, 0);
}
