// Swapping two neighbouring cells, and when the rules allow it.

import { BLOCK, CLEARING, COLUMNS, colourOf, EMPTY, FROM_LEFT, HOVERING, inPhase, phaseOf, SWAPPING } from "./cell.ts";
import { SWAP_FRAMES } from "./levels.ts";
import type { Stack } from "./stack.ts";

function isSwappable(cells: Int32Array, index: number): boolean {
  const cell = cells[index] ?? EMPTY;
  const phase = phaseOf(cell);
  return (
    cell !== BLOCK && phase !== CLEARING && phase !== HOVERING && phaseOf(cells[index + COLUMNS] ?? EMPTY) !== HOVERING
  );
}

export function canSwap({ cells }: Stack, left: number): boolean {
  const something = colourOf((cells[left] ?? EMPTY) | (cells[left + 1] ?? EMPTY)) !== EMPTY;
  return something && isSwappable(cells, left) && isSwappable(cells, left + 1);
}

/** Swaps a cell with its right neighbour, if the rules allow. Returns whether it did. */
export function swap(stack: Stack, left: number): boolean {
  if (!canSwap(stack, left)) return false;
  const { cells } = stack;
  const first = cells[left] ?? EMPTY;
  cells[left] = inPhase(cells[left + 1] ?? EMPTY, SWAPPING, SWAP_FRAMES);
  cells[left + 1] = inPhase(first, SWAPPING, SWAP_FRAMES, FROM_LEFT);
  stack.settled = false;
  return true;
}
