// Geometry of a rectangular board: cells as numbers, their rows, columns and neighbours, and names such as `B7`.

/** A place on a square grid, counted row by row from 0. */
export type Cell = number;

export type Offset = readonly [rows: number, columns: number];

export const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
export const SIDES_AND_CORNERS: readonly Offset[] = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

export function rowOf(side: number, cell: Cell): number {
  return Math.floor(cell / side);
}

export function columnOf(side: number, cell: Cell): number {
  return cell % side;
}

export function allCells(side: number, height = side): Cell[] {
  return Array.from({ length: side * height }, (_, cell) => cell);
}

/** Returns the cell at this offset, or undefined off the grid. The grid is square unless it has a `height`. */
export function stepFrom(side: number, cell: Cell, [rows, columns]: Offset, height = side): Cell | undefined {
  const row = rowOf(side, cell) + rows;
  const column = columnOf(side, cell) + columns;
  return row >= 0 && row < height && column >= 0 && column < side ? row * side + column : undefined;
}

export function neighbours(side: number, cell: Cell, offsets: readonly Offset[] = SIDES): Cell[] {
  return offsets.map((offset) => stepFrom(side, cell, offset)).filter((next) => next !== undefined);
}

export function rowName(row: number): string {
  return String.fromCharCode("A".charCodeAt(0) + row);
}

/** Rows are letters and columns numbers: `B7`. */
export function makeCellName(side: number, cell: Cell): string {
  return `${rowName(rowOf(side, cell))}${columnOf(side, cell) + 1}`;
}

export function parseCellName(side: number, name: string): Cell | undefined {
  return allCells(side).find((cell) => makeCellName(side, cell) === name.toUpperCase());
}
