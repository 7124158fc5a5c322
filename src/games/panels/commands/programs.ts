// SameGame for bots that are programs: the moves that they are offered, and their starter.

import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import type { ProgramSupport } from "../../commands.ts";
import { delayOf, idleBatch } from "../bots/pace.ts";
import type { Batch } from "../rules/batch.ts";
import { COLUMNS, colourOf, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { pointAt, SWAP } from "../rules/engine/input.ts";
import type { Panels } from "../rules/index.ts";
import type { PanelsState } from "../rules/state.ts";

/** Lists the batch that waits, and then one for each swap of two cells that differ. */
function listMoves(view: PanelsState, seat: Seat): Batch[] {
  const wait = idleBatch(view, seat);
  const colours = must(view.stacks[seat]).cells.slice(0, VISIBLE_CELLS).map(colourOf);
  const lefts = [...colours.keys()].filter((cell) => (cell + 1) % COLUMNS > 0 && colours[cell] !== colours[cell + 1]);
  return [wait, ...lefts.map((cell): Batch => ({ ...wait, changes: [[wait.from + 1, pointAt(cell) | SWAP]] }))];
}

export const programs: ProgramSupport<Panels> = {
  listMoves,
  durationMs: delayOf,
  starterComment: `The view's "stacks" has a board for each seat. Its "cells" run from the bottom left, six to a row,
and a cell's value % 16 is its colour, or 0 if it is empty. A move plays a fifth of a second. The first
listed move waits, and each other swaps a cell with its right neighbour: the input is 64 * (cell + 1) + 32.`,
};
