// Finds lines of three or more panels of one colour (matches), starts clearing them, and follows chains.

import { breakBlocks } from "./blocks.ts";
import {
  CELLS,
  CHAIN_FLAG,
  CLEARING,
  COLUMNS,
  colourOf,
  EMPTY,
  HOVERING,
  inPhase,
  JUST_FREED,
  phaseOf,
  RESTING,
  rankOf,
  rowAt,
  STONE,
  SWAPPING,
  VISIBLE_CELLS,
} from "./cell.ts";
import { closeChainGarbage, queueGarbage } from "./garbage-queue.ts";
import { clearFrames, levelOf } from "./levels.ts";
import { pointsFor, stopTimeFor } from "./rewards.ts";
import { isAtTop, type Stack, type StepListener } from "./stack.ts";

/** Scratch space: each visible cell's colour, if it can match. */
const colours = new Uint8Array(VISIBLE_CELLS);

function matchableColour(cell: number): number {
  const phase = phaseOf(cell);
  const still = phase === RESTING || (phase === HOVERING && rankOf(cell) === JUST_FREED);
  return still && colourOf(cell) < STONE ? colourOf(cell) : EMPTY;
}

/** Returns the cells that match now, in the order in which they pop (from the top left), or undefined if none does. */
export function findMatches(cells: Int32Array): number[] | undefined {
  let found: Set<number> | undefined;
  for (let index = 0; index < VISIBLE_CELLS; index++) {
    const colour = matchableColour(cells[index] ?? EMPTY);
    colours[index] = colour;
    if (colour === EMPTY) continue;
    if (index % COLUMNS >= 2 && colours[index - 1] === colour && colours[index - 2] === colour) {
      found = (found ?? new Set())
        .add(index)
        .add(index - 1)
        .add(index - 2);
    }
    if (index >= 2 * COLUMNS && colours[index - COLUMNS] === colour && colours[index - 2 * COLUMNS] === colour) {
      found = (found ?? new Set())
        .add(index)
        .add(index - COLUMNS)
        .add(index - 2 * COLUMNS);
    }
  }
  return found && [...found].sort((a, b) => rowAt(b) - rowAt(a) || a - b);
}

/** Starts clearing the `matched` cells, and awards their points, stop time and garbage. */
export function startClear(stack: Stack, matched: readonly number[], listener: StepListener | undefined): void {
  const { cells } = stack;
  const level = levelOf(stack.level);
  const size = matched.length;
  const link = matched.some((index) => (cells[index] ?? EMPTY) & CHAIN_FLAG) ? Math.max(2, stack.chain + 1) : 0;
  for (const [rank, index] of matched.entries()) {
    cells[index] = inPhase(cells[index] ?? EMPTY, CLEARING, clearFrames(level, size), rank, size);
  }
  breakBlocks(stack, matched);
  queueGarbage(stack, size, link);
  stack.chain = Math.max(stack.chain, link);
  stack.stop = Math.max(stack.stop, stopTimeFor(level, size, link, isAtTop(stack)));
  stack.score += pointsFor(size, link);
  stack.cleared += size;
  stack.bestChain = Math.max(stack.bestChain, link);
  stack.bestCombo = Math.max(stack.bestCombo, size);
  listener?.matched?.(size, link, matched[0] ?? 0);
}

/**
 * Takes the chain flag off panels that rest unmatched, ends the chain with the last flag, and notes what still moves.
 */
export function updateChainAndActivity(stack: Stack, listener: StepListener | undefined): void {
  const { cells } = stack;
  let phases = 0;
  let flagged = false;
  for (let index = 0; index < CELLS; index++) {
    const cell = cells[index] ?? EMPTY;
    phases |= 1 << phaseOf(cell);
    if ((cell & CHAIN_FLAG) === 0) continue;
    const overSwap = index >= COLUMNS && phaseOf(cells[index - COLUMNS] ?? EMPTY) === SWAPPING;
    if (phaseOf(cell) === RESTING && !overSwap) cells[index] = cell & ~CHAIN_FLAG;
    else flagged = true;
  }
  let breaking = false;
  let falling = false;
  for (const block of stack.blocks) {
    breaking ||= block.breaking > 0;
    falling ||= block.falling;
  }
  stack.clearing = breaking || (phases & (1 << CLEARING)) !== 0;
  stack.busy = breaking || falling || phases >= 1 << HOVERING;
  stack.settled = !stack.busy && (phases & (1 << SWAPPING)) === 0;
  // A breaking block keeps the chain going, because the panels that it frees will be flagged.
  if (stack.chain === 0 || flagged || breaking) return;
  closeChainGarbage(stack);
  listener?.chainEnded?.(stack.chain);
  stack.chain = 0;
}
