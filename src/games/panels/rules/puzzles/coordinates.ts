import { COLUMNS, rowAt } from "../engine/cell.ts";

/** Converts a cell's index to the coordinates that players read: `[row from the bottom, column]`, both from 1. */
export function coordinatesOf(cell: number): [row: number, column: number] {
  return [rowAt(cell) + 1, (cell % COLUMNS) + 1];
}
