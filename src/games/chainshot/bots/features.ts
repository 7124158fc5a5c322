// The features of a board that the Chain Shot solver's evaluation adds up. Each feature is a row of `weights.json`, so
// any change here requires training again (`testing/train.ts`).

import { countOnes, PLANES, SAVED } from "./bit-board.ts";

/**
 * The bands of distance, in rows, from a tile to another of its colour: touching, near, within three, further, or none.
 */
const DISTANCE_BANDS = 5;
const TILE_FEATURES = 2 * DISTANCE_BANDS * DISTANCE_BANDS * 3 * 3 * 2;
const HEIGHT_STEPS = 9;
const SAVED_FEATURES = 4 * 4 * DISTANCE_BANDS;
const SINGLE_FEATURES = 8 * 3;
const COUNT_FEATURES = 32;

const FIRST_HEIGHT_STEP = TILE_FEATURES;
const FIRST_SAVED = FIRST_HEIGHT_STEP + 2 * HEIGHT_STEPS;
const FIRST_SINGLE = FIRST_SAVED + SAVED_FEATURES;
const FIRST_COUNT = FIRST_SINGLE + SINGLE_FEATURES;
export const FEATURES = FIRST_COUNT + 2 * COUNT_FEATURES;

const widened = (rows: number): number => rows | (rows << 1) | (rows >> 1);

function distanceBand(rows: number, others: number): number {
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

/**
 * Writes the features of one column, which depend on its two neighbours, into `features`, and returns how many there
 * are.
 */
export function listColumnFeatures(board: Int32Array, column: number, features: Int32Array): number {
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
      const down = distanceBand(widened(tile), own & ~tile);
      const across = distanceBand(tile, onLeft | onRight);
      const depth = row === 0 ? 0 : row < 3 ? 1 : 2;
      const openSides = Number(row >= left) + Number(row >= right);
      const isSaved = code === SAVED;
      const affectsSaved = isSaved ? onLeft !== 0 && onRight !== 0 : saved > tile;
      features[length++] =
        ((((Number(isSaved) * DISTANCE_BANDS + down) * DISTANCE_BANDS + across) * 3 + depth) * 3 + openSides) * 2 +
        Number(affectsSaved);
      if (!isSaved && down > 0 && across > 0) singles++;
    }
  }
  const walls = Number(left === 0) + Number(right === 0);
  const savedNext = rowsOf(board, at + PLANES, SAVED);
  const heightStep =
    right === 0 || left === 0
      ? HEIGHT_STEPS + Math.min(HEIGHT_STEPS - 1, height >> 1)
      : Math.min(HEIGHT_STEPS - 1, Math.abs(height - right));
  features[length++] = FIRST_HEIGHT_STEP + heightStep;
  if (right > 0)
    features[length++] =
      FIRST_SAVED +
      (Math.min(3, countOnes(saved)) * 4 + Math.min(3, countOnes(savedNext))) * DISTANCE_BANDS +
      distanceBand(saved, savedNext);
  features[length++] = FIRST_SINGLE + Math.min(7, singles) * 3 + walls;
  return length;
}

/** The feature for how many tiles of one colour are left: the exact count when they are few, and a band otherwise. */
export function countFeature(code: number, tiles: number): number {
  const band = tiles < 12 ? tiles : Math.min(COUNT_FEATURES - 1, 8 + Math.floor(tiles / 3));
  return FIRST_COUNT + (code === SAVED ? COUNT_FEATURES : 0) + band;
}
