// What the puzzle solver's two searches share: cheap copies of a board, and how deep they may go.

import { must } from "../../../../kernel/result.ts";
import { copy, type Stack } from "../engine/stack.ts";

/** A copy of a puzzle's board to search from. It keeps no boards for undo, which would take half of a search's time. */
export function searchBoardOf(stack: Stack): Stack {
  return { ...copy(stack), trial: { ...must(stack.trial), past: [], noUndo: true } };
}

/** Copies a board into the cells of one that is no longer needed, since allocating cells is slow. */
export function copyInto(cells: Int32Array, stack: Stack): Stack {
  cells.set(stack.cells);
  return { ...stack, cells, blocks: stack.blocks.map((block) => ({ ...block })) };
}

/** How many more swaps the puzzle allows. It is infinite for a puzzle with no limit. */
export function swapsLeft(stack: Stack): number {
  const { goal, swaps } = must(stack.trial);
  return goal.moves > 0 ? goal.moves - swaps : Number.POSITIVE_INFINITY;
}
