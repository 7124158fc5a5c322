// Advances every panel by one frame: its timer runs down, and it hovers, falls, lands or pops.

import { advanceBlocks, advanceBlocksAboveBoard } from "./blocks.ts";
import {
  BLOCK,
  CHAIN_FLAG,
  CLEARING,
  COLUMNS,
  colourOf,
  EMPTY,
  FALLING,
  HOVERING,
  inPhase,
  JUST_FREED,
  phaseOf,
  RESTING,
  ROWS,
  rankOf,
  STONE,
  SWAPPING,
  sizeOf,
  TICK,
  timerOf,
} from "./cell.ts";
import { type Level, levelOf } from "./levels.ts";
import type { Stack, StepListener } from "./stack.ts";

const FLOOR = STONE;

/** Returns a panel that stood still: at rest, or hovering if the cell below is now empty or hovering. */
function restOrHover(cell: number, below: number, overClear: boolean, { hover }: Level): number {
  if (below === EMPTY)
    return inPhase(overClear ? cell | CHAIN_FLAG : cell, HOVERING, hover, overClear ? JUST_FREED : 0);
  if (phaseOf(below) === HOVERING) return inPhase(cell | (below & CHAIN_FLAG), HOVERING, timerOf(below), rankOf(below));
  return inPhase(cell, RESTING);
}

function fall(cells: Int32Array, index: number, cell: number, below: number): void {
  if (below === EMPTY) {
    cells[index - COLUMNS] = inPhase(cell, FALLING);
    cells[index] = EMPTY;
  } else {
    cells[index] = phaseOf(below) === HOVERING ? inPhase(cell, HOVERING, timerOf(below)) : inPhase(cell, RESTING);
  }
}

/** The value of a clearing panel's timer at which the panel pops. */
export function popsAt(cell: number, { pop }: Level): number {
  return pop * (sizeOf(cell) - 1 - rankOf(cell));
}

/** Plays one frame of every timer and every fall. It works from the bottom up, so that a column moves as one. */
export function advanceCells(stack: Stack, listener: StepListener | undefined): void {
  const { cells } = stack;
  const level = levelOf(stack.level);
  let emptiedBelow = 0;
  for (let row = 0; row <= ROWS; row++) {
    let emptied = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const index = row * COLUMNS + column;
      const cell = cells[index] ?? EMPTY;
      if (cell === EMPTY || cell === BLOCK) continue;
      const below = row === 0 ? FLOOR : (cells[index - COLUMNS] ?? EMPTY);
      const overClear = (emptiedBelow & (1 << column)) !== 0;
      const phase = phaseOf(cell);
      const left = timerOf(cell) - 1;
      if (phase === CLEARING) {
        if (left === popsAt(cell, level)) listener?.popped?.(rankOf(cell));
        if (left === 0) emptied |= 1 << column;
        cells[index] = left === 0 ? EMPTY : cell - TICK;
      } else if (left > 0 && phase === SWAPPING) {
        cells[index] = (cell - TICK) | (overClear && colourOf(cell) !== EMPTY ? CHAIN_FLAG : 0);
      } else if (left > 0) {
        cells[index] = inPhase(cell, HOVERING, left);
      } else if (phase === HOVERING || phase === FALLING) {
        fall(cells, index, cell, below);
      } else {
        cells[index] = colourOf(cell) === EMPTY ? EMPTY : restOrHover(cell, below, overClear, level);
      }
    }
    emptiedBelow = emptied;
    advanceBlocks(stack, row, listener);
  }
  advanceBlocksAboveBoard(stack, listener);
}
