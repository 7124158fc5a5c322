// The inputs of the Chain Shot solver's network: features that describe each tile's surroundings, each column's height
// and each colour's count. Any change here requires training again (`testing/train.ts`).

import { MAX_SIDE } from "../rules/position.ts";
import { codeAt, countOnes, heightOf, matchesAbove, matchesRight, rowsOf, SAVED } from "./bit-board.ts";

/** A tile has four features of its own column, and three of each neighbouring column. */
export const FEATURES_PER_TILE = 10;

/** Higher rows and columns count as this one. */
const TOP_ROW = 14;
const HEIGHTS = TOP_ROW + 2;
const COUNT_BANDS = 32;

// The features of a neighbouring column, numbered from its first.
const FIRST_OBSTACLES = 2 ** 7;
const FIRST_PARTNERS = FIRST_OBSTACLES + 3 ** 5;
const NEIGHBOUR_FEATURES = FIRST_PARTNERS + 4 * 4 * 3 * 4;

// The features of a tile. Those of the saved colour follow those of the others.
const FIRST_SAVED_NEARBY = 2 ** 8;
const FIRST_ROW = FIRST_SAVED_NEARBY + 2 ** 6;
const FIRST_STRETCH = FIRST_ROW + ((TOP_ROW + 1) * (TOP_ROW + 2)) / 2;
const FIRST_LEFT = FIRST_STRETCH + 4 * 4 * 4;
const FIRST_RIGHT = FIRST_LEFT + NEIGHBOUR_FEATURES;
const FIRST_OF_SAVED = FIRST_RIGHT + NEIGHBOUR_FEATURES;

export const TILE_FEATURES = 2 * FIRST_OF_SAVED;
export const BOARD_FEATURES = HEIGHTS * HEIGHTS + 2 * COUNT_BANDS;

/** Five bits, read as digits in base 3. */
const IN_BASE_3 = Uint8Array.from({ length: 2 ** 5 }, (_, bits) => Number.parseInt(bits.toString(2), 3));

const countUpTo3 = (rows: number): number => Math.min(3, countOnes(rows));
const rowsUnderLowest = (rows: number): number => (rows & -rows) - 1;

/** The bits of `rows` within `distance` of `row`. */
const around = (rows: number, row: number, distance: number): number =>
  ((rows << distance) >> row) & ((2 << (2 * distance)) - 1);

/** The bits that `around` gives, without the bit of `row` itself. */
function aboveAndBelow(rows: number, row: number, distance: number): number {
  const bits = around(rows, row, distance);
  return ((bits >> (distance + 1)) << distance) | (bits & ((1 << distance) - 1));
}

/** Where the tiles of this tile's colour are in its column: in its own stretch between two saved tiles, or beyond. */
function stretchFeature(same: number, saved: number, row: number, height: number): number {
  const tile = 1 << row;
  const bottom = 32 - Math.clz32(saved & (tile - 1));
  const stretch = rowsUnderLowest((saved | (1 << height)) & -(2 << row)) & -(1 << bottom);
  const others = stretch & ~tile;
  return (countUpTo3(same & others) * 4 + countUpTo3(same & ~stretch)) * 4 + countUpTo3(others);
}

/** Describes a neighbouring column, for each tile of the column under study from the bottom up. */
class NeighbourColumn {
  #column = 0;
  #saved = 0;
  /** The tiles that are in a group, as far as the two columns show, other than saved ones. */
  #grouped = 0;
  /** The saved tiles, less the lowest one for each row passed. No tile above the lowest of these can fall to this row. */
  #blocking = 0;

  open(board: Int32Array, column: number, matchesAcross: number): void {
    const above = matchesAbove(board, column);
    this.#column = column;
    this.#saved = this.#blocking = rowsOf(board, column, SAVED);
    this.#grouped = (above | (above << 1) | matchesAcross) & ~this.#saved;
  }

  /** Writes three features from `at`. `floor` is the lowest row that the tile can fall to, if no saved tile goes. */
  list(
    board: Int32Array,
    code: number,
    row: number,
    floor: number,
    offset: number,
    into: Int32Array,
    at: number,
  ): void {
    const same = rowsOf(board, this.#column, code);
    const below = (1 << row) - 1;
    const reachable = same & -(1 << floor) & rowsUnderLowest(this.#blocking);
    const unreachable = same & ~reachable;
    // The band is 0 if every tile of this colour can be reached, 2 if one below cannot, and otherwise 1.
    const unreachableBand = unreachable === 0 ? 0 : unreachable & below ? 2 : 1;
    const partners = (countUpTo3(reachable & below) * 4 + countUpTo3(reachable & ~below)) * 3 + unreachableBand;
    const obstacles =
      (IN_BASE_3[around(this.#saved, row, 2)] ?? 0) + 2 * (IN_BASE_3[around(this.#grouped, row, 2)] ?? 0);
    into[at] = offset + around(same, row, 3);
    into[at + 1] = offset + FIRST_OBSTACLES + obstacles;
    into[at + 2] = offset + FIRST_PARTNERS + partners * 4 + countUpTo3(this.#saved);
    this.#blocking &= this.#blocking - 1;
  }
}

const left = new NeighbourColumn();
const right = new NeighbourColumn();

/** Writes `FEATURES_PER_TILE` features for each tile of a column, and returns the number of tiles. */
export function listTileFeatures(board: Int32Array, column: number, into: Int32Array): number {
  const height = heightOf(board, column);
  const saved = rowsOf(board, column, SAVED);
  left.open(board, column - 1, matchesRight(board, column - 1));
  right.open(board, column + 1, matchesRight(board, column));
  for (let row = 0, floor = 0; row < height; row++) {
    const code = codeAt(board, column, row);
    const same = rowsOf(board, column, code);
    const offset = code === SAVED ? FIRST_OF_SAVED : 0;
    const at = FEATURES_PER_TILE * row;
    const cappedRow = Math.min(TOP_ROW, row);
    into[at] = offset + aboveAndBelow(same, row, 4);
    into[at + 1] = offset + FIRST_SAVED_NEARBY + aboveAndBelow(saved, row, 3);
    into[at + 2] = offset + FIRST_ROW + ((cappedRow * (cappedRow + 1)) >> 1) + Math.min(cappedRow, floor);
    into[at + 3] = offset + FIRST_STRETCH + stretchFeature(same, saved, row, height);
    left.list(board, code, row, floor, offset + FIRST_LEFT, into, at + 4);
    right.list(board, code, row, floor, offset + FIRST_RIGHT, into, at + 7);
    if (code === SAVED) floor++;
  }
  return height;
}

/** The board feature for the heights of a column and of the next. */
export function heightFeature(board: Int32Array, column: number): number {
  return Math.min(HEIGHTS - 1, heightOf(board, column)) * HEIGHTS + Math.min(HEIGHTS - 1, heightOf(board, column + 1));
}

/** The exact count when it is small, and a band of three otherwise. */
const COUNT_BAND = Uint8Array.from({ length: MAX_SIDE ** 2 + 1 }, (_, tiles) =>
  tiles < 12 ? tiles : Math.min(COUNT_BANDS - 1, 8 + Math.floor(tiles / 3)),
);

/** The board feature for how many tiles of one colour are left. */
export function countFeature(code: number, tiles: number): number {
  return HEIGHTS * HEIGHTS + (code === SAVED ? COUNT_BANDS : 0) + (COUNT_BAND[tiles] ?? 0);
}
