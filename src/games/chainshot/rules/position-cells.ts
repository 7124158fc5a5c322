// Part of the position file parser: splits the lines of a board into cells, whatever separates them.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { MAX_COLOURS, MAX_SIDE } from "./position.ts";
import { GAP } from "./rows.ts";

/** A board as a file gives it: its rows from the top, each cell a capital letter, a number or `GAP`. */
export type Cells = readonly (readonly string[])[];

const CODINGAME_GAP = "-1";

/** The parts of a line between its spaces, commas, semicolons and bars. */
export function tokensOf(line: string): string[] {
  return line.match(/[^\s,;|]+/g) ?? [];
}

/** The cells of one line. Digits between separators are one number, unless `digitsInBlocks` makes each a tile. */
export function cellsOf(line: string, digitsInBlocks = false): string[] {
  const tokens = tokensOf(line.toUpperCase());
  return tokens.flatMap((token) => {
    if (token === CODINGAME_GAP) return GAP;
    return tokens.length > 1 && !digitsInBlocks && /^\d+$/.test(token) ? token.replace(/^0+(?=\d)/, "") : [...token];
  });
}

/** The length that most rows have, so that a wrong first row is the one that an error names. */
export function usualLength(cells: Cells): number {
  const lengths = cells.slice(0, MAX_SIDE + 1).map(({ length }) => length);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.toSorted((a, b) => count(b) - count(a))[0] ?? 0;
}

/** The different colours of a board: numbers in rising order, then letters. */
export function coloursOf(cells: Cells): string[] {
  const colours = [...new Set(cells.flat())].filter((cell) => cell !== GAP);
  return colours.sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
}

function refuseSign(line: string, row: number): Refusal | undefined {
  const tokens = tokensOf(line).filter((token) => token !== CODINGAME_GAP);
  // A spreadsheet's 1.0 must not pass for a tile, a gap and a tile.
  if (/[\s,;|]/.test(line) && /\d\.\d/.test(line)) return { code: "position-sign", row, sign: GAP };
  const sign = /[^A-Za-z\d.]/u.exec(tokens.join(""))?.[0];
  return sign ? { code: "position-sign", row, sign } : undefined;
}

/** Reads the lines of a board, without its header. */
export function parseCells(lines: readonly string[]): Result<Cells, Refusal> {
  for (const [index, line] of lines.entries()) {
    const refusal = refuseSign(line, index + 1);
    if (refusal) return fail(refusal);
  }
  const cells = lines.map((line) => cellsOf(line));
  const longNumbers = lines.map((line) => tokensOf(line).length > 1 && /\d{3,}/.exec(line)?.[0]);
  const index = longNumbers.findIndex(Boolean);
  if (index < 0) return ok(cells);
  // `01234 01234` is tiles in blocks, and `100 200` two colours. Only their variety tells them apart, and not always.
  if (coloursOf(cells).length > MAX_COLOURS) return ok(lines.map((line) => cellsOf(line, true)));
  return fail({ code: "position-long-number", row: index + 1, number: String(longNumbers[index]) });
}
