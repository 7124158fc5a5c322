// Detects how a player's word list is laid out, such as many words a line, or one word and its definition.

import { fold } from "../rules/letters.ts";
import { CELL, ONE_WORD } from "./text.ts";

/**
 * How a word list is laid out.
 * - `all`: every word counts, however many a line has.
 * - `lines`: a line is one entry, so a phrase such as "ice cream" is not two words.
 * - `first`: a line has one word that counts, before a definition or in one of its columns.
 * - `hunspell`: a line is a stem, with the flags of its endings after a slash.
 */
export type ListLayout = "all" | "lines" | "first" | "hunspell";

/** The layout is detected from this many lines, and this much of each. */
const SAMPLED_LINES = 2000;
const SAMPLED_LENGTH = 400;

/** The original game's list puts a length on a line of its own, above the words that have it. */
export const NUMBER_LINE = /^"?\d+"?[ \t,;]*$/;
const SMALL_WORDS = /^(\p{L}{1,2}|the|and|for|with|that|les|des|une|qui|que|pour|dans|der|die|das|los|las)$/iu;
const SEPARATOR = /[\t;,|]/;

export const cellsOf = (line: string): string[] => line.match(CELL) ?? [];

export function shareOf<Item>(items: readonly Item[], holds: (item: Item, index: number) => unknown): number {
  return items.filter(holds).length / Math.max(1, items.length);
}

export function isInCapitals(word: string): boolean {
  return word !== word.toLowerCase() && word === word.toUpperCase();
}

/** Whether the words of these lines run in alphabetical order, as in a list that is wrapped into lines. */
function isAlphabetical(rows: readonly string[][]): boolean {
  const pairs = rows.flatMap((cells) => cells.slice(1).map((cell, index) => fold(cells[index] ?? "") <= fold(cell)));
  return pairs.length >= 2 * rows.length && shareOf(pairs, Boolean) > 0.9;
}

/** Whether what follows a line's first word is about that word, and not more words of the list. */
function explainsFirstWord(line: string, index: number, lastCells: readonly string[]): boolean {
  const [first = "", ...rest] = cellsOf(line);
  const hasSymbols = [first, ...rest].some((cell) => !ONE_WORD.test(cell));
  const changesCase = rest.some((cell) => cell.length > 1 && isInCapitals(cell) !== isInCapitals(first));
  const hasPhrase = SEPARATOR.test(line) && line.split(SEPARATOR).some((cell) => /\S \S/.test(cell));
  const repeats = rest.includes(first) || lastCells.indexOf(rest.at(-1) ?? "") < index;
  return hasSymbols || changesCase || hasPhrase || repeats || rest.some((cell) => SMALL_WORDS.test(cell));
}

/** Whether numbers stand above words of that length, as in the original game's list. Ranks and page numbers do not. */
function isGroupedByLength(lines: readonly string[]): boolean {
  const groups = lines.flatMap((line, index) =>
    NUMBER_LINE.test(line) ? [{ length: Number(cellsOf(line)[0]), words: cellsOf(lines[index + 1] ?? "") }] : [],
  );
  const fits = ({ length, words }: (typeof groups)[number]): boolean =>
    shareOf(words, (word) => fold(word).length === length) >= 0.5;
  return groups.length > 1 && shareOf(groups, fits) > 0.5;
}

/** Detects a list's layout from its first lines, none of which may be blank. */
export function detectLayout(lines: readonly string[]): ListLayout {
  const sample = lines.slice(0, SAMPLED_LINES).map((line) => line.slice(0, SAMPLED_LENGTH));
  // A Hunspell dictionary starts with its count of stems, but a piece cut from one does not.
  const flagged = shareOf(sample, (line) => /^\s*[^\s/;,|]+\/\S/.test(line));
  if (flagged > (NUMBER_LINE.test(sample[0] ?? "") ? 0.05 : 0.5)) return "hunspell";
  const entries = sample.filter((line) => !NUMBER_LINE.test(line));
  const long = entries.filter((line) => cellsOf(line).length > 1 || /\S[=:]\S/.test(line));
  if (isGroupedByLength(sample) || entries.length === 1) return "all";
  if (long.length < entries.length / 2) return "lines";
  const rows = long.map(cellsOf);
  if (isAlphabetical(rows)) return "all";
  // Two columns of plain words are far more often a word and its translation than a list that is set in two.
  const isPairs =
    rows.length > 2 && long.every((line) => line.split(SEPARATOR).filter((cell) => cell.trim()).length === 2);
  const lastCells = rows.map((cells) => cells.at(-1) ?? "");
  return isPairs || shareOf(long, (line, index) => explainsFirstWord(line, index, lastCells)) >= 0.5 ? "first" : "all";
}
