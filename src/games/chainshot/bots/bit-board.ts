// The bit board on which the Chain Shot solver searches. A tile's colour is a 3-bit code, where 0 means no tile. Each
// column is three integers (planes), one for each bit of the code, with the bottom row in the lowest bit. Columns count
// from 1, with an empty column on each side.

import type { Position } from "../rules/position.ts";

const PLANES = 3;
/** The code of the colour that is saved for one last group: the only one with all its bits set. */
export const SAVED = 7;

/** A group of tiles: its rows, as a mask, in each column from `first` to `last`. */
export interface Group {
  readonly rows: Int32Array;
  readonly first: number;
  readonly last: number;
}

const HALF = 13;
const ONES = Uint8Array.from({ length: 1 << HALF }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/** Counts the set bits of a number of up to 26 bits. */
export function countOnes(bits: number): number {
  return (ONES[bits & ((1 << HALF) - 1)] ?? 0) + (ONES[bits >> HALF] ?? 0);
}

export function lengthFor(columns: number): number {
  return PLANES * (columns + 2);
}

export function codeOf(colour: number, saved: number): number {
  if (colour === saved) return SAVED;
  return colour < saved ? colour + 1 : colour;
}

export function writeBoard(position: Position, saved: number, board: Int32Array): void {
  for (const [column, tiles] of position.entries()) {
    for (let plane = 0; plane < PLANES; plane++) {
      const bits = tiles.reduce((sum, { colour }, row) => sum | (((codeOf(colour, saved) >> plane) & 1) << row), 0);
      board[PLANES * (column + 1) + plane] = bits;
    }
  }
}

export function codeAt(board: Int32Array, column: number, row: number): number {
  const at = PLANES * column;
  return (
    (((board[at] ?? 0) >> row) & 1) |
    ((((board[at + 1] ?? 0) >> row) & 1) << 1) |
    ((((board[at + 2] ?? 0) >> row) & 1) << 2)
  );
}

/** The rows of a column that hold this code, as a mask. */
export function rowsOf(board: Int32Array, column: number, code: number): number {
  const at = PLANES * column;
  return (
    ((board[at] ?? 0) ^ ((code & 1) - 1)) &
    ((board[at + 1] ?? 0) ^ (((code >> 1) & 1) - 1)) &
    ((board[at + 2] ?? 0) ^ ((code >> 2) - 1))
  );
}

export function heightOf(board: Int32Array, column: number): number {
  const at = PLANES * column;
  return 32 - Math.clz32((board[at] ?? 0) | (board[at + 1] ?? 0) | (board[at + 2] ?? 0));
}

/** The rows of a column whose tile has the colour of the one above. */
export function matchesAbove(board: Int32Array, column: number): number {
  const at = PLANES * column;
  const a = board[at] ?? 0;
  const b = board[at + 1] ?? 0;
  const c = board[at + 2] ?? 0;
  return (a | b | c) & ~((a ^ (a >> 1)) | (b ^ (b >> 1)) | (c ^ (c >> 1)));
}

/** The rows of a column whose tile has the colour of the one on its right. */
export function matchesRight(board: Int32Array, column: number): number {
  const at = PLANES * column;
  const a = board[at] ?? 0;
  const b = board[at + 1] ?? 0;
  const c = board[at + 2] ?? 0;
  return (a | b | c) & ~((a ^ (board[at + 3] ?? 0)) | (b ^ (board[at + 4] ?? 0)) | (c ^ (board[at + 5] ?? 0)));
}

/**
 * Removes the rows in the mask `rows` from a column, and lets the rest fall. Returns whether the column is then empty.
 */
function dropRows(board: Int32Array, column: number, rows: number): boolean {
  const at = PLANES * column;
  let a = board[at] ?? 0;
  let b = board[at + 1] ?? 0;
  let c = board[at + 2] ?? 0;
  for (let left = rows; left !== 0; ) {
    const below = (1 << (31 - Math.clz32(left))) - 1;
    a = (a & below) | ((a >> 1) & ~below);
    b = (b & below) | ((b >> 1) & ~below);
    c = (c & below) | ((c >> 1) & ~below);
    left &= below;
  }
  board[at] = a;
  board[at + 1] = b;
  board[at + 2] = c;
  return (a | b | c) === 0;
}

/** Shifts columns left over the empty ones, and returns the number of columns that remain. */
function closeColumns(board: Int32Array, columns: number): number {
  let to = PLANES;
  for (let from = PLANES; from <= PLANES * columns; from += PLANES) {
    if (((board[from] ?? 0) | (board[from + 1] ?? 0) | (board[from + 2] ?? 0)) === 0) continue;
    for (let plane = 0; plane < PLANES; plane++) board[to++] = board[from + plane] ?? 0;
  }
  for (let at = to; at < PLANES * (columns + 1); at++) board[at] = 0;
  return to / PLANES - 1;
}

/** Removes a group from a board of so many columns, and returns the number of columns that remain. */
export function removeGroup(board: Int32Array, columns: number, { rows, first, last }: Group): number {
  let emptied = false;
  for (let column = first; column <= last; column++) emptied = dropRows(board, column, rows[column] ?? 0) || emptied;
  return emptied ? closeColumns(board, columns) : columns;
}

export const mixHash = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

export function hashOfColumn(board: Int32Array, column: number): number {
  const at = PLANES * column;
  return (
    (Math.imul(board[at] ?? 0, 0x85ebca6b) +
      Math.imul(board[at + 1] ?? 0, 0xc2b2ae35) +
      Math.imul(board[at + 2] ?? 0, 0x27d4eb2f)) |
    0
  );
}

export function hashOf(board: Int32Array, first: number, last: number): number {
  let hash = 1;
  for (let column = first; column <= last; column++) hash = mixHash(hash, hashOfColumn(board, column));
  return hash ^ (hash >>> 15);
}
