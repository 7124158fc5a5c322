// Parses the text of a puzzle's starting board, in Panel Attack's notation: digits for panels, brackets for blocks.

import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import type { Rectangle } from "../engine/blocks.ts";
import { COLUMNS, ROWS, rowAt, VISIBLE_CELLS } from "../engine/cell.ts";

export interface Layout {
  /** The colour of each cell, from the bottom left, with 0 where a block is. */
  readonly colours: readonly number[];
  readonly blocks: readonly Rectangle[];
}

/** The most rows of a stack. Only blocks may be above the board's twelve. */
export const MAX_STACK_ROWS = 100;

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}" };

/** A cell's row and column for an error message. Rows count from the top, as they are written. */
const writtenPlaceOf = (at: number): { row: number; column: number } => ({
  row: rowAt(at) + 1,
  column: (at % COLUMNS) + 1,
});

/** The cells of the block that opens at `first`: up to the nearest closer with nothing but `=` between. */
function cellsOfBlock(signs: readonly string[], first: number, closer: string): number[] | undefined {
  for (let last = signs.indexOf(closer, first); last >= 0; last = signs.indexOf(closer, last + 1)) {
    const between = (at: number): boolean => at % COLUMNS >= first % COLUMNS && at % COLUMNS <= last % COLUMNS;
    const cells = Array.from({ length: last + 1 - first }, (_, offset) => first + offset).filter(between);
    if (cells.length > 1 && cells.slice(1, -1).every((at) => signs[at] === "=")) return cells;
  }
  return undefined;
}

/** Returns a stack's text without white space, or the empty cells above both the board and its highest block. */
export function trimStack(text: string): string {
  const written = text.replace(/\s/g, "");
  return written.slice(0, -VISIBLE_CELLS).replace(/^0+/, "") + written.slice(-VISIBLE_CELLS);
}

/** Reads a stack as Panel Attack writes it: top row first, aligned to the bottom right. */
export function parseLayout(text: string): Result<Layout, Refusal> {
  const written = trimStack(text);
  const sign = /[^0-9[\]{}=]/u.exec(written)?.[0];
  if (sign) return fail({ code: "puzzle-sign", sign });
  const rows = Math.ceil(written.length / COLUMNS);
  if (/[1-9]/.test(written.slice(0, -VISIBLE_CELLS))) return fail({ code: "puzzle-rows", rows, most: ROWS });
  if (rows > MAX_STACK_ROWS) return fail({ code: "puzzle-too-tall", rows, most: MAX_STACK_ROWS });
  const signs = [...written.padStart(rows * COLUMNS, "0")];
  const top = signs.length / COLUMNS - 1;
  const blocks: Rectangle[] = [];
  for (const [at, opener] of signs.entries()) {
    if (/\d/.test(opener)) continue;
    const closer = CLOSERS[opener];
    if (!closer) return fail({ code: "puzzle-stray", sign: opener, ...writtenPlaceOf(at) });
    const cells = cellsOfBlock(signs, at, closer);
    const last = cells?.at(-1);
    if (!cells || last === undefined) return fail({ code: "puzzle-unclosed", ...writtenPlaceOf(at) });
    for (const cell of cells) signs[cell] = "0";
    const height = rowAt(last) - rowAt(at) + 1;
    const place = { row: top - rowAt(last), column: at % COLUMNS, width: cells.length / height, height };
    blocks.push(opener === "{" ? { ...place, steel: true } : place);
  }
  return ok({ colours: signs.map((_, at) => Number(signs[(top - rowAt(at)) * COLUMNS + (at % COLUMNS)])), blocks });
}
