// Generates the candidate plans that the bot chooses from: the ways to move one panel, or to line up a colour.

import { COLUMNS, EMPTY, ROWS, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import type { Candidate } from "./candidate.ts";
import type { Forecast } from "./forecast.ts";
import { CLEARING_PANEL, type Grid, isColour, isMovable } from "./grid.ts";

const EVERY_CELL = Array.from({ length: VISIBLE_CELLS }, (_, at) => at);

/** Every line of cells that can match. The middle is filled last, so that four or five do not clear early as three. */
const LINES = EVERY_CELL.flatMap((at) => [
  ...(at % COLUMNS < COLUMNS - 2 ? [[at + 1, at, at + 2]] : []),
  ...[
    [0, 1, 2],
    [2, 1, 0],
    [0, 1, 3, 2],
    [3, 2, 0, 1],
    [0, 1, 4, 3, 2],
  ]
    .filter(({ length }) => rowAt(at) + length <= ROWS)
    .map((rows) => rows.map((row) => at + row * COLUMNS)),
]);

/** For each cell, where the panel that will be there after the first clear is now, or -1. */
function originsAfterClear(grid: Grid): number[] {
  const origins = EVERY_CELL.map(() => -1);
  for (let column = 0; column < COLUMNS; column++) {
    for (let at = column, free = column; at < VISIBLE_CELLS; at += COLUMNS) {
      const cell = grid[at] ?? EMPTY;
      if (cell === CLEARING_PANEL) continue;
      if (isMovable(cell)) origins[free] = at;
      else free = at;
      free += COLUMNS;
    }
  }
  return origins;
}

/** Sets `candidate` to each plan in turn, and calls `visit`. A plan is one drag, a match now, or a link to come. */
export function forEachCandidate(
  { grid, clears }: Forecast,
  candidate: Candidate,
  chains: boolean,
  visit: () => void,
): void {
  const coloursByRow = new Uint16Array(ROWS);
  for (const from of EVERY_CELL) {
    const colour = grid[from] ?? EMPTY;
    if (!isColour(colour)) continue;
    const row = rowAt(from);
    coloursByRow[row] = (coloursByRow[row] ?? 0) | (1 << colour);
    for (let to = row * COLUMNS; to < (row + 1) * COLUMNS; to++) {
      candidate.reset();
      // A swap with the panel on the left is that panel's drag to the right.
      const twice = to === from - 1 && grid[to] !== EMPTY;
      if (to !== from && !twice && candidate.drag(from, to)) visit();
    }
  }

  function tryLine(cells: readonly number[]): void {
    let colours = -1;
    for (const at of cells) colours &= at >= 0 && isMovable(grid[at] ?? EMPTY) ? (coloursByRow[rowAt(at)] ?? 0) : 0;
    for (let colour = 1; colours >> colour > 0; colour++) {
      if ((colours & (1 << colour)) === 0) continue;
      candidate.reset();
      if (candidate.fillLine(cells, colour) && candidate.swaps.length > 1) visit();
    }
  }

  for (const line of LINES) tryLine(line);
  if (!chains || clears === 0) return;
  const origins = originsAfterClear(grid);
  for (const line of LINES) {
    if (line.length === 3 && line.some((at) => origins[at] !== at)) tryLine(line.map((at) => origins[at] ?? -1));
  }
}
