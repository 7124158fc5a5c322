// A simplified board with colours but no timers, on which the bot quickly simulates falls, matches and chains.

import { BLOCK, COLUMNS, EMPTY, STONE, VISIBLE_CELLS } from "../rules/engine/cell.ts";

/** The visible cells. Each holds a colour, a garbage block, or one of the two marks below. */
export type Grid = Uint8Array;

/** A block that is already breaking. */
export const BREAKING_BLOCK = BLOCK + 1;
/** The mark of the panels in the next clear to end. Those of the clear after it have this mark plus 1, and so on. */
export const CLEARING_PANEL = BLOCK + 2;

/** What a grid clears if it is left alone. */
export interface CascadeResult {
  cleared: number;
  /** Panels past the third, over all the matches. */
  extras: number;
  links: number;
  breaks: boolean;
}

export const isColour = (cell: number): boolean => cell !== EMPTY && cell < STONE;
export const isMovable = (cell: number): boolean => cell <= STONE;

/** Lets a column's panels fall; blocks and clearing panels stay. Returns the length of the longest fall, in rows. */
export function dropColumn(grid: Grid, column: number): number {
  let free = column;
  let longest = 0;
  for (let at = column; at < VISIBLE_CELLS; at += COLUMNS) {
    const cell = grid[at] ?? EMPTY;
    if (cell === EMPTY) continue;
    if (!isMovable(cell)) free = at;
    else if (free < at) {
      grid[free] = cell;
      grid[at] = EMPTY;
      longest = Math.max(longest, (at - free) / COLUMNS);
    }
    free += COLUMNS;
  }
  return longest;
}

export function isMatchedAt(grid: Grid, at: number): boolean {
  const colour = grid[at] ?? EMPTY;
  if (!isColour(colour)) return false;
  const column = at % COLUMNS;
  let across = 1;
  for (let left = 1; left <= column && grid[at - left] === colour; left++) across++;
  for (let right = 1; column + right < COLUMNS && grid[at + right] === colour; right++) across++;
  let down = 1;
  for (let under = at - COLUMNS; under >= 0 && grid[under] === colour; under -= COLUMNS) down++;
  for (let over = at + COLUMNS; over < VISIBLE_CELLS && grid[over] === colour; over += COLUMNS) down++;
  return across >= 3 || down >= 3;
}

function touchesBlock(grid: Grid, at: number): boolean {
  const column = at % COLUMNS;
  return (
    (at + COLUMNS < VISIBLE_CELLS && grid[at + COLUMNS] === BLOCK) ||
    (at >= COLUMNS && grid[at - COLUMNS] === BLOCK) ||
    (column > 0 && grid[at - 1] === BLOCK) ||
    (column < COLUMNS - 1 && grid[at + 1] === BLOCK)
  );
}

/** Scratch space: the cells of each line of three, so a cell may come up to six times. */
const matchedCells = new Uint8Array(6 * VISIBLE_CELLS);

function markMatches(grid: Grid, mark: number, result: CascadeResult): boolean {
  let count = 0;
  for (let at = 2; at < VISIBLE_CELLS; at++) {
    const colour = grid[at] ?? EMPTY;
    if (!isColour(colour)) continue;
    if (grid[at - 1] === colour && grid[at - 2] === colour && at % COLUMNS >= 2) {
      for (let back = 0; back < 3; back++) matchedCells[count++] = at - back;
    }
    if (at >= 2 * COLUMNS && grid[at - COLUMNS] === colour && grid[at - 2 * COLUMNS] === colour) {
      for (let back = 0; back < 3; back++) matchedCells[count++] = at - back * COLUMNS;
    }
  }
  let size = 0;
  while (count > 0) {
    const at = matchedCells[--count] ?? 0;
    if (grid[at] === mark) continue;
    grid[at] = mark;
    result.breaks ||= touchesBlock(grid, at);
    size++;
  }
  result.cleared += size;
  result.extras += Math.max(0, size - 3);
  return size > 0;
}

/** Plays out, in place, the `clears` that are running, the match just made, and all that follows. */
export function cascade(grid: Grid, clears: number, matched: boolean): CascadeResult {
  const result = { cleared: 0, extras: 0, links: 0, breaks: false };
  let next = CLEARING_PANEL + clears;
  if (matched && markMatches(grid, next, result)) next++;
  for (let mark = CLEARING_PANEL; mark < next; mark++) {
    let columns = 0;
    for (let at = 0; at < VISIBLE_CELLS; at++) {
      if (grid[at] !== mark) continue;
      grid[at] = EMPTY;
      columns |= 1 << (at % COLUMNS);
    }
    let fall = 0;
    for (let column = 0; column < COLUMNS; column++) if (columns & (1 << column)) fall += dropColumn(grid, column);
    if (fall === 0 || !markMatches(grid, next, result)) continue;
    next++;
    result.links++;
  }
  return result;
}
