// Checks the search for lines of three against a slow and obvious one.

import fc from "fast-check";
import { expect, test } from "vitest";
import { CELLS, COLUMNS, VISIBLE_CELLS } from "./cell.ts";
import { findMatches } from "./matches.ts";

/** Reads each cell's row and column as text, and looks for a run of three through it. */
function slowMatches(cells) {
  const inRun = (line, place) =>
    [...line.join("").matchAll(/([1-8])\1{2,}/g)].some(
      (run) => place >= run.index && place < run.index + run[0].length,
    );
  return [...cells.keys()].filter((index) => {
    const [row, column] = [Math.floor(index / COLUMNS), index % COLUMNS];
    const down = cells.filter((_, other) => other % COLUMNS === column);
    return inRun(cells.slice(row * COLUMNS, (row + 1) * COLUMNS), column) || inRun(down, row);
  });
}

test("finds the same matches as a slow and obvious search", () => {
  const board = fc.array(fc.constantFrom(0, 1, 2, 3, 9), { minLength: VISIBLE_CELLS, maxLength: VISIBLE_CELLS });
  const property = fc.property(board, (colours) => {
    const cells = new Int32Array(CELLS);
    cells.set(colours);
    expect((findMatches(cells) ?? []).sort((a, b) => a - b)).toEqual(slowMatches(colours));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
