// Converts a Chain Shot board to and from rows of letters, the form in which options and the terminal hold it.

import { MEGABYTE } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { MAX_SIDE, type Position, positionOf } from "./position.ts";

/** The size limit of a position file. It is defined here because the parser is loaded only when a file is opened. */
export const MAX_POSITION_BYTES = MEGABYTE / 10;

/** The letter of each colour: red, green, blue, yellow, violet, orange, pink. */
export const LETTERS = "RGBYVOP";
export const GAP = ".";

/** A board as text: its rows from the top, each tile one of `LETTERS`, and a dot where there is none. */
export type Rows = readonly string[];

export function makeRows(position: Position, width: number, height: number): string[] {
  const letterAt = (row: number, column: number): string => LETTERS[position[column]?.[row]?.colour ?? -1] ?? GAP;
  return Array.from({ length: height }, (_, line) =>
    Array.from({ length: width }, (_, column) => letterAt(height - 1 - line, column)).join(""),
  );
}

export function parseRows(rows: Rows): Position {
  const fromBottom = rows.toReversed();
  const columns = Array.from(rows[0] ?? "", (_, column) =>
    fromBottom.map((row) => LETTERS.indexOf(row.charAt(column))),
  );
  return positionOf(columns.map((colours) => colours.filter((colour) => colour >= 0)));
}

/**
 * Refuses a board that is too big, ragged or empty, or has a floating tile. In a refusal, rows count from 1 at the top.
 */
export function refuseShape(rows: Rows, width = rows[0]?.length ?? 0): Refusal | undefined {
  if (rows.length > MAX_SIDE || width > MAX_SIDE) return { code: "position-too-big", most: MAX_SIDE };
  for (const [line, row] of rows.entries()) {
    if (row.length !== width) return { code: "position-row-length", row: line + 1, tiles: row.length, width };
  }
  for (const [line, row] of rows.entries()) {
    const column = [...row].findIndex((sign, at) => sign !== GAP && rows[line + 1]?.[at] === GAP);
    if (column >= 0) return { code: "position-floating", row: line + 1, column: column + 1 };
  }
  return /^\.*$/.test(rows.join("")) ? { code: "position-empty" } : undefined;
}
