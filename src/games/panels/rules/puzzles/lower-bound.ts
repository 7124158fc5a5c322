// A lower bound on the swaps that a puzzle still needs. The solver uses it to prune its searches.

import { CELLS, CLEARING, COLUMNS, colourOf, EMPTY, phaseOf, STONE } from "../engine/cell.ts";
import type { Stack } from "../engine/stack.ts";

// Only a swap takes a panel to another column. So the number of panels of a colour in each column, its "spread", shows
// how many swaps that colour needs at the least. A spread is a number with four bits for each column.

const BITS = 4;
const LINE = 3;
/** The most swaps counted for one colour. Looking further would cost more than it saves. */
const MAX_DEPTH = 4;
const MAX_CACHE_SIZE = 200_000;

const cache = new Map<number, boolean>();
const spreads = new Int32Array(STONE);
const totals = new Int32Array(STONE);

const countIn = (spread: number, column: number): number =>
  column < 0 || column >= COLUMNS ? 0 : (spread >> (BITS * column)) & 15;

/** Whether each panel has two more of its colour in its column, or in the columns next to it. */
function linesUp(spread: number): boolean {
  for (let column = 0; column < COLUMNS; column++) {
    const has = (offset: number): boolean => countIn(spread, column + offset) > 0;
    if (!has(0) || countIn(spread, column) >= LINE) continue;
    if (!((has(-1) && (has(-2) || has(1))) || (has(1) && has(2)))) return false;
  }
  return true;
}

function linesUpWithin(spread: number, swaps: number): boolean {
  const key = spread * MAX_DEPTH + swaps;
  let answer = cache.get(key);
  if (answer !== undefined) return answer;
  answer = linesUp(spread);
  for (let column = 0; column < COLUMNS - 1 && swaps > 0 && !answer; column++) {
    const rightwards = (1 << (BITS * (column + 1))) - (1 << (BITS * column));
    answer =
      (countIn(spread, column) > 0 && linesUpWithin(spread + rightwards, swaps - 1)) ||
      (countIn(spread, column + 1) > 0 && linesUpWithin(spread - rightwards, swaps - 1));
  }
  if (cache.size > MAX_CACHE_SIZE) cache.clear();
  cache.set(key, answer);
  return answer;
}

/** Whether a block may yet turn into panels that can match. */
function mayFreePanels({ blocks, freed: { buffer } }: Stack): boolean {
  return blocks.length > 0 && (buffer === undefined || /[1-8]/.test(buffer));
}

/**
 * Returns a lower bound on the swaps that solve the puzzle from this board, whether it is still or moving. A swap
 * serves two colours at most.
 */
export function fewestSwaps(stack: Stack): number {
  if (stack.trial?.goal.type === "clear" || mayFreePanels(stack)) return 0;
  const { cells } = stack;
  spreads.fill(0);
  totals.fill(0);
  for (let index = 0; index < CELLS; index++) {
    const cell = cells[index] ?? EMPTY;
    const colour = colourOf(cell);
    if (colour === EMPTY || colour >= STONE || phaseOf(cell) === CLEARING) continue;
    spreads[colour] = (spreads[colour] ?? 0) + (1 << (BITS * (index % COLUMNS)));
    totals[colour] = (totals[colour] ?? 0) + 1;
  }
  let most = 0;
  let sum = 0;
  for (let colour = 1; colour < STONE; colour++) {
    const total = totals[colour] ?? 0;
    if (total > 0 && total < LINE) return Number.POSITIVE_INFINITY;
    let swaps = 0;
    while (swaps < MAX_DEPTH && !linesUpWithin(spreads[colour] ?? 0, swaps)) swaps++;
    most = Math.max(most, swaps);
    sum += swaps;
  }
  return Math.max(most, Math.ceil(sum / 2));
}
