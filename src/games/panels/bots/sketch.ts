import { BLOCK, COLUMNS, EMPTY, INERT, VISIBLE_CELLS } from "../rules/engine/cell.ts";

/** The visible cells with time left out: a colour, a bad block, or one of the two marks below. */
export type Sketch = Uint8Array;

/** A block that is already breaking. */
export const WALL = BLOCK + 1;
/** A clearing panel. Those of the next clear to end are `GHOST`, those of the one after `GHOST + 1`, and so on. */
export const GHOST = BLOCK + 2;

/** What comes of a sketch that is left alone. */
export interface Harvest {
  cleared: number;
  /** Panels past the third, over all the matches. */
  extras: number;
  links: number;
  breaks: boolean;
}

export const isColour = (cell: number): boolean => cell !== EMPTY && cell < INERT;
export const isMovable = (cell: number): boolean => cell <= INERT;

/** Blocks and clearing panels stay where they are. Gives how many rows the longest fall takes. */
export function dropColumn(sketch: Sketch, column: number): number {
  let free = column;
  let longest = 0;
  for (let at = column; at < VISIBLE_CELLS; at += COLUMNS) {
    const cell = sketch[at] ?? EMPTY;
    if (cell === EMPTY) continue;
    if (!isMovable(cell)) free = at;
    else if (free < at) {
      sketch[free] = cell;
      sketch[at] = EMPTY;
      longest = Math.max(longest, (at - free) / COLUMNS);
    }
    free += COLUMNS;
  }
  return longest;
}

export function isMatchedAt(sketch: Sketch, at: number): boolean {
  const colour = sketch[at] ?? EMPTY;
  if (!isColour(colour)) return false;
  const column = at % COLUMNS;
  let across = 1;
  for (let left = 1; left <= column && sketch[at - left] === colour; left++) across++;
  for (let right = 1; column + right < COLUMNS && sketch[at + right] === colour; right++) across++;
  let down = 1;
  for (let under = at - COLUMNS; under >= 0 && sketch[under] === colour; under -= COLUMNS) down++;
  for (let over = at + COLUMNS; over < VISIBLE_CELLS && sketch[over] === colour; over += COLUMNS) down++;
  return across >= 3 || down >= 3;
}

function touchesBlock(sketch: Sketch, at: number): boolean {
  const column = at % COLUMNS;
  return (
    (at + COLUMNS < VISIBLE_CELLS && sketch[at + COLUMNS] === BLOCK) ||
    (at >= COLUMNS && sketch[at - COLUMNS] === BLOCK) ||
    (column > 0 && sketch[at - 1] === BLOCK) ||
    (column < COLUMNS - 1 && sketch[at + 1] === BLOCK)
  );
}

/** Scratch space: the cells of each line of three, so a cell may come up to six times. */
const lined = new Uint8Array(6 * VISIBLE_CELLS);

function markMatches(sketch: Sketch, ghost: number, harvest: Harvest): boolean {
  let count = 0;
  for (let at = 2; at < VISIBLE_CELLS; at++) {
    const colour = sketch[at] ?? EMPTY;
    if (!isColour(colour)) continue;
    if (sketch[at - 1] === colour && sketch[at - 2] === colour && at % COLUMNS >= 2) {
      for (let back = 0; back < 3; back++) lined[count++] = at - back;
    }
    if (at >= 2 * COLUMNS && sketch[at - COLUMNS] === colour && sketch[at - 2 * COLUMNS] === colour) {
      for (let back = 0; back < 3; back++) lined[count++] = at - back * COLUMNS;
    }
  }
  let size = 0;
  while (count > 0) {
    const at = lined[--count] ?? 0;
    if (sketch[at] === ghost) continue;
    sketch[at] = ghost;
    harvest.breaks ||= touchesBlock(sketch, at);
    size++;
  }
  harvest.cleared += size;
  harvest.extras += Math.max(0, size - 3);
  return size > 0;
}

/** Plays out, in place, the `clears` that are running, the match just made, and all that follows. */
export function cascade(sketch: Sketch, clears: number, matched: boolean): Harvest {
  const harvest = { cleared: 0, extras: 0, links: 0, breaks: false };
  let next = GHOST + clears;
  if (matched && markMatches(sketch, next, harvest)) next++;
  for (let ghost = GHOST; ghost < next; ghost++) {
    let columns = 0;
    for (let at = 0; at < VISIBLE_CELLS; at++) {
      if (sketch[at] !== ghost) continue;
      sketch[at] = EMPTY;
      columns |= 1 << (at % COLUMNS);
    }
    let fall = 0;
    for (let column = 0; column < COLUMNS; column++) if (columns & (1 << column)) fall += dropColumn(sketch, column);
    if (fall === 0 || !markMatches(sketch, next, harvest)) continue;
    next++;
    harvest.links++;
  }
  return harvest;
}
