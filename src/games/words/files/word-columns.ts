// Reads a word list in which each line has one word that counts: in a column of a spreadsheet, or before a definition.

import { ONE_WORD } from "./text.ts";
import { isInCapitals, shareOf } from "./word-layout.ts";

/** The usual names of a column of words, the likeliest first. */
export const HEADERS =
  "word words mot mots ortho orthographe palabra wort form forme entry headword term lemma lemme".split(" ");

/** Titles are looked for this far down, and compared with this many lines. */
const MAX_TITLES = 8;
const COMPARED_LINES = 200;
const SEPARATORS = ["\t", ";", ",", "|"];
const LANGUAGE_NAME = /^(fran[cç]ais|anglais|espagnol|allemand|french|english|spanish|german|español|deutsch)$/i;
/** A line's text before a dash or one of `:=(,`. It may be a phrase, as in "ice cream - a dessert". */
const HEADWORD = /^[\p{L}\p{M}'’ -]+?(?= [-–—] | ?[:=(,])/u;
const RANK_OR_BULLET = /^\s*(\d+[.):]?|[-*•])\s+/;

export interface Entries {
  /** The lines that are not entries, such as a title or a header. */
  readonly titles: readonly string[];
  /** The text found where each word should be, whether or not it can be played. */
  readonly entries: Iterable<string>;
}

/** Unquotes a spreadsheet's quoted cells, and turns the separators and line ends inside them into spaces. */
export function flattenQuotedCells(text: string): string {
  return text.replace(/(?<=^|[\t;,|] ?)"((?:[^"]|""){0,5000})"(?=[\t;,|]|$)/gm, (_, cell: string) =>
    cell.replace(/[\t;,|\n]/g, " "),
  );
}

const cellsBy = (separator: string, line: string): string[] => line.split(separator).map((cell) => cell.trim());

/** The first column in which most of these rows have a single word, or -1. */
function wordColumnOf(rows: readonly string[][]): number {
  return (rows.at(-1) ?? []).findIndex(
    (_, column) => shareOf(rows, (cells) => ONE_WORD.test(cells[column] ?? "")) > 0.5,
  );
}

/** Whether a row is a header: it has no digit, and most rows below it have one in the same column. */
function isAboveNumbers(cells: readonly string[], body: readonly string[][]): boolean {
  const isNumeric = (column: number): boolean => shareOf(body, (row) => /\p{N}/u.test(row[column] ?? "")) > 0.5;
  return cells.every((cell) => !/\p{N}/u.test(cell)) && cells.some((cell, column) => cell !== "" && isNumeric(column));
}

function namedColumnOf(cells: readonly string[]): number | undefined {
  return HEADERS.map((name) => cells.findIndex((cell) => cell.toLowerCase() === name)).find((column) => column >= 0);
}

function readColumn(lines: readonly string[], separator: string): Entries {
  const rows = lines.slice(0, COMPARED_LINES).map((line) => cellsBy(separator, line));
  const first = Math.max(
    0,
    rows.findIndex((cells) => cells.filter(Boolean).length > 1),
  );
  // A header may have a row of its own above it, which names groups of columns.
  const [upper = [], lower = [], ...below] = rows.slice(first);
  const hasTwoHeaders =
    namedColumnOf(lower) !== undefined && isAboveNumbers(lower, below) && !/\p{N}/u.test(upper.join());
  const start = first + Number(hasTwoHeaders);
  const [top = [], ...body] = rows.slice(start);
  const named = namedColumnOf(top);
  const namesLanguages = top.every((cell) => LANGUAGE_NAME.test(cell));
  const hasHeader = named !== undefined || namesLanguages || isAboveNumbers(top, body);
  const column = named ?? wordColumnOf([top, ...body]);
  const cellOf = (line: string): string => cellsBy(separator, line)[column] ?? "";
  const from = start + Number(hasHeader);
  const to = lines.length - Number(hasHeader && /^total\b/i.test(lines.at(-1) ?? ""));
  return {
    titles: [...lines.slice(0, from), ...lines.slice(to)],
    entries: lines.slice(from, to).map(cellOf).filter(Boolean),
  };
}

const firstWordOf = (line: string): string => /^[^\s:=(,;|]*/.exec(line)?.[0] ?? "";

/** The start of each line. Where most lines hold nothing else, or mark the end of their headword, it is taken whole. */
function headwordsOf(lines: readonly string[]): string[] {
  const bare = lines.map((line) => line.replace(RANK_OR_BULLET, "").trim());
  const markedOf = (line: string): string => HEADWORD.exec(line)?.[0] ?? line;
  const isMarked = shareOf(bare.slice(0, COMPARED_LINES), (line) => markedOf(line) === firstWordOf(line)) >= 0.5;
  return bare.map((line) => (isMarked ? markedOf(line) : firstWordOf(line) || line));
}

/**
 * Reads the first word of each line. A line at the top is a title if its first word differs in case from those below.
 */
function readFirstWords(lines: readonly string[]): Entries {
  const words = headwordsOf(lines);
  const body = words.slice(1, COMPARED_LINES);
  const usualCase = [isInCapitals, (word: string) => word === word.toLowerCase()].find(
    (has) => body.length > 1 && shareOf(body, has) > 0.6,
  );
  const start = usualCase ? Math.max(0, words.slice(0, MAX_TITLES + 1).findIndex(usualCase)) : 0;
  return { titles: lines.slice(0, start), entries: words.slice(start) };
}

/** Takes one word from each line: from a table's column of words, or otherwise the first word, before a definition. */
export function oneWordOfEach(lines: readonly string[]): Entries {
  const sample = lines.slice(0, COMPARED_LINES);
  const separator = SEPARATORS.find((candidate) => {
    const rows = sample.map((line) => cellsBy(candidate, line));
    const column = wordColumnOf(rows);
    // In "cat a small pet, tame", the comma belongs to a definition.
    const startsWithPhrase =
      shareOf(rows, (cells) => cells.slice(0, column).some((cell) => /\p{L} /u.test(cell))) > 0.5;
    return shareOf(rows, (cells) => cells.length > 1) > 0.5 && column >= 0 && !startsWithPhrase;
  });
  return separator ? readColumn(lines, separator) : readFirstWords(lines);
}
