// Part of the position file parser: finds the board in a text file, skipping comments, titles and row numbers.

import type { Refusal } from "../../../kernel/game.ts";
import { ok, type Result } from "../../../kernel/result.ts";
import { MAX_COLOURS } from "./position.ts";
import { type Cells, cellsOf, parseCells, tokensOf, usualLength } from "./position-cells.ts";
import { parseHeader, type Size } from "./position-header.ts";
import { LETTERS } from "./rows.ts";

/** A board as it was read, before its shape and its colours are checked. */
export interface Grid {
  readonly cells: Cells;
  readonly size?: Size | undefined;
}

/** A comment has a space or a word after its `#`, which a row that uses `#` as a tile has not. */
const COMMENT = /^(\/\/|#+$|#+\s*\p{L}*\p{Ll}{2}|#+ \S\S)/u;
/** A title has at least this many letters that the board does not use. With fewer, it may be a mistyped row. */
const TITLE_LETTERS = 3;

/** The text with one row a line, if it came as a CodinGame test case or as an array of arrays. */
function unwrap(text: string): string {
  const testCase = /"testIn"\s*:\s*"([^"]*)"/.exec(text)?.[1];
  if (testCase !== undefined) return testCase.replace(/\\[rn]/g, "\n");
  return /^[[{]/.test(text.trimStart()) && !text.includes(":")
    ? text.replace(/[\n[{']/g, " ").replace(/[\]}]/g, "\n")
    : text;
}

function linesOf(text: string): string[] {
  return unwrap(text)
    .replaceAll('"', "")
    .replaceAll("−", "-")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => tokensOf(line).length > 0 && !COMMENT.test(line));
}

/** Drops the titles and the column names above a board. The lower half of the lines shows what a row looks like. */
function withoutTitles(lines: readonly string[]): readonly string[] {
  const rows = lines.slice(lines.length >> 1).map((line) => cellsOf(line));
  const used = new Set(rows.flat());
  const width = usualLength(rows);
  const hasLetters = [...used].some((cell) => /[A-Z]/.test(cell));
  const isTitle = (line: string): boolean => {
    const unused = [...new Set(line.toUpperCase().match(/\p{L}/gu))].filter((letter) => !used.has(letter));
    if (unused.length < TITLE_LETTERS || unused.every((letter) => LETTERS.includes(letter))) return false;
    // A row with one bad cell, such as a spreadsheet's #VALUE!, must be refused rather than dropped.
    const tiles = tokensOf(line.toUpperCase()).filter((token) => used.has(token) || /^-?\d+$/.test(token));
    if (tiles.length >= Math.max(width - 1, 2)) return false;
    const areColumnNames = !hasLetters && !/\d/.test(line);
    return (
      areColumnNames || /\p{Lu}\p{Ll}{2}/u.test(line) || (/\p{L}{3}/u.test(line) && cellsOf(line).length !== width)
    );
  };
  return lines.slice(lines.findIndex((line) => !isTitle(line)));
}

/**
 * Whether these cells are row or column numbers. A run such as 1, 2, 3 could be tiles, so it counts only if it is
 * longer than a board has colours, or if the rest of the board has no digit.
 */
function isNumbering(cells: readonly string[], board: Cells): boolean {
  const steps = new Set(cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index])));
  const isRun = cells.length > 2 && steps.size === 1 && (steps.has(1) || steps.has(-1));
  return isRun && (cells.length > MAX_COLOURS || board.flat().every((cell) => !/\d/.test(cell)));
}

/** Drops the numbers that a spreadsheet or a printout puts above the columns, and before the rows. */
function withoutNumbering(cells: Cells): Cells {
  const [top = [], ...below] = cells;
  const tails = (rows: Cells): Cells => rows.map((row) => row.slice(1));
  const rows = below.length > 0 && isNumbering(top, tails(below)) ? below : cells;
  const heads = rows.map(([head = ""]) => head);
  return isNumbering(heads, tails(rows)) ? tails(rows) : rows;
}

/** Reads a board that is written one row a line, from the top. */
export function parseGrid(text: string): Result<Grid, Refusal> {
  const lines = withoutTitles(linesOf(text));
  const header = parseHeader(lines);
  if (!header.ok) return header;
  const cells = parseCells(lines.slice(header.value.lines));
  return cells.ok ? ok({ cells: withoutNumbering(cells.value), size: header.value.size }) : cells;
}
