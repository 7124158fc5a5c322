import { countOnes, PLANES, SAVED } from "./bit-board.ts";

// What the judge looks at. Each trait is a row of the table of weights, so any change here calls for a new training.

/** How far a tile is from its like, by the rows between them: touching, near, within three, further, or none. */
const REACHES = 5;
const TILE_TRAITS = 2 * REACHES * REACHES * 3 * 3 * 2;
const LEDGES = 9;
const SAVED_TRAITS = 4 * 4 * REACHES;
const SINGLE_TRAITS = 8 * 3;
const COUNT_TRAITS = 32;

const FIRST_LEDGE = TILE_TRAITS;
const FIRST_SAVED = FIRST_LEDGE + 2 * LEDGES;
const FIRST_SINGLE = FIRST_SAVED + SAVED_TRAITS;
const FIRST_COUNT = FIRST_SINGLE + SINGLE_TRAITS;
export const TRAITS = FIRST_COUNT + 2 * COUNT_TRAITS;

const widened = (rows: number): number => rows | (rows << 1) | (rows >> 1);

function reachOf(rows: number, others: number): number {
  if (others === 0) return 4;
  if (rows & others) return 0;
  const near = widened(rows);
  if (near & others) return 1;
  return widened(widened(near)) & others ? 2 : 3;
}

/** The rows of the column at `at` that hold this code. */
function rowsOf(board: Int32Array, at: number, code: number): number {
  return (
    ((board[at] ?? 0) ^ ((code & 1) - 1)) &
    ((board[at + 1] ?? 0) ^ (((code >> 1) & 1) - 1)) &
    ((board[at + 2] ?? 0) ^ ((code >> 2) - 1))
  );
}

const heightOf = (board: Int32Array, at: number): number =>
  32 - Math.clz32((board[at] ?? 0) | (board[at + 1] ?? 0) | (board[at + 2] ?? 0));

/** Writes the traits of one column, between its neighbours, and gives their number. */
export function listColumnTraits(board: Int32Array, column: number, traits: Int32Array): number {
  const at = PLANES * column;
  const height = heightOf(board, at);
  const left = heightOf(board, at - PLANES);
  const right = heightOf(board, at + PLANES);
  const saved = rowsOf(board, at, SAVED);
  let length = 0;
  let singles = 0;
  for (let code = 1; code <= SAVED; code++) {
    const own = rowsOf(board, at, code);
    if (own === 0) continue;
    const onLeft = rowsOf(board, at - PLANES, code);
    const onRight = rowsOf(board, at + PLANES, code);
    for (let rest = own; rest !== 0; rest &= rest - 1) {
      const tile = rest & -rest;
      const row = 31 - Math.clz32(tile);
      const down = reachOf(widened(tile), own & ~tile);
      const across = reachOf(tile, onLeft | onRight);
      const depth = row === 0 ? 0 : row < 3 ? 1 : 2;
      const openSides = Number(row >= left) + Number(row >= right);
      const isSaved = code === SAVED;
      const binding = isSaved ? onLeft !== 0 && onRight !== 0 : saved > tile;
      traits[length++] =
        ((((Number(isSaved) * REACHES + down) * REACHES + across) * 3 + depth) * 3 + openSides) * 2 + Number(binding);
      if (!isSaved && down > 0 && across > 0) singles++;
    }
  }
  const walls = Number(left === 0) + Number(right === 0);
  const savedNext = rowsOf(board, at + PLANES, SAVED);
  const ledge =
    right === 0 || left === 0
      ? LEDGES + Math.min(LEDGES - 1, height >> 1)
      : Math.min(LEDGES - 1, Math.abs(height - right));
  traits[length++] = FIRST_LEDGE + ledge;
  if (right > 0)
    traits[length++] =
      FIRST_SAVED +
      (Math.min(3, countOnes(saved)) * 4 + Math.min(3, countOnes(savedNext))) * REACHES +
      reachOf(saved, savedNext);
  traits[length++] = FIRST_SINGLE + Math.min(7, singles) * 3 + walls;
  return length;
}

/** How many tiles of one colour are left: exactly when they are few, roughly otherwise. */
export function countTrait(code: number, tiles: number): number {
  const band = tiles < 12 ? tiles : Math.min(COUNT_TRAITS - 1, 8 + Math.floor(tiles / 3));
  return FIRST_COUNT + (code === SAVED ? COUNT_TRAITS : 0) + band;
}
