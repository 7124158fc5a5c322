// The puzzle solver's slower search, for puzzles that need a swap at the right frame while panels are moving.

import { must } from "../../../../kernel/result.ts";
import { CELLS, COLUMNS, EMPTY, phaseOf, RESTING, SWAPPING, timerOf, VISIBLE_CELLS } from "../engine/cell.ts";
import { pointAt, SWAP } from "../engine/input.ts";
import { COUNTDOWN, SWAP_FRAMES } from "../engine/levels.ts";
import { copy, framesPlayed, type Stack } from "../engine/stack.ts";
import { step } from "../engine/step.ts";
import { canSwap } from "../engine/swap.ts";
import { fewestSwaps } from "./lower-bound.ts";
import { copyInto, searchBoardOf, swapsLeft } from "./search-board.ts";

export interface TimedSwap {
  /** The left cell. */
  readonly cell: number;
  /** The frame of play, where the first after any countdown is 1. */
  readonly frame: number;
}

export interface TimedResult {
  readonly swaps?: readonly TimedSwap[];
  /** Whether this kind of search followed every branch to its end without finding a solution. */
  readonly exhausted: boolean;
}

/** A 53-bit hash of all that decides how a board goes on. The boards themselves would fill the memory. */
function hashOf({ cells, blocks, freed, cleared, bestChain, bestCombo, trial }: Stack): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  const add = (value: number): void => {
    low = Math.imul(low ^ value, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ value, 0xc2b2ae35);
    high ^= high >>> 13;
  };
  for (let index = 0; index < CELLS; index++) add(cells[index] ?? EMPTY);
  for (const { row, column, height, breaking, falling } of blocks) {
    add(row | (column << 8) | (height << 12) | (Number(falling) << 20));
    add(breaking);
  }
  if (freed.buffer === undefined) for (const part of freed.stream) add(part);
  else add(freed.buffer.length);
  for (const fact of [cleared > 0, cleared > bestCombo, bestChain > 0, trial?.frozen === true]) add(Number(fact));
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * Whether the next frame is worth a swap: the last swap has just ended, or a panel or a block is about to move. A swap
 * on any other frame nearly always leads to the same board as one of these.
 */
function isKeyFrame(before: Stack, after: Stack): boolean {
  if (before.settled || after.settled || before.trial?.frozen) return true;
  let key = after.cleared > before.cleared;
  for (let index = 0; index < CELLS; index++) {
    const cell = after.cells[index] ?? EMPTY;
    const phase = phaseOf(cell);
    if (phase === SWAPPING) return false;
    key ||= phase !== phaseOf(before.cells[index] ?? EMPTY) || (phase !== RESTING && isLastChance(timerOf(cell)));
  }
  return key || after.blocks.some(({ breaking, falling }) => falling || (breaking > 0 && isLastChance(breaking)));
}

/** Whether a swap begun now is the last to end before this timer does, or the last to begin before it. */
function isLastChance(timer: number): boolean {
  return timer <= 1 || timer === SWAP_FRAMES;
}

/** An iterative-deepening search, one swap deeper each time, that follows the board frame by frame. */
class TimedSearch {
  #stepsLeft: number;
  readonly #everyFrame: boolean;
  /** For each board's hash, the most swaps that were found not to be enough. */
  readonly #tooFew = new Map<number, number>();
  /** Whether some branch ran out of swaps, so that a deeper search may find more. */
  #cutShort = false;
  readonly #scratch: Int32Array[] = [];

  constructor(budget: number, everyFrame: boolean) {
    this.#stepsLeft = budget;
    this.#everyFrame = everyFrame;
  }

  run(start: Stack): TimedResult {
    const stack = searchBoardOf(start);
    stack.frame = Math.max(stack.frame, stack.start + COUNTDOWN);
    for (let depth = 0; depth <= swapsLeft(stack); depth++) {
      this.#cutShort = false;
      const swaps = this.#explore(copy(stack), depth);
      if (swaps || this.#stepsLeft <= 0) return { swaps, exhausted: false };
      if (!this.#cutShort) break;
    }
    return { exhausted: true };
  }

  /** Cells to copy boards into. Each depth of the search has two slots: one to wait in, and one to swap in. */
  #cellsFor(slot: number): Int32Array {
    this.#scratch[slot] ??= new Int32Array(CELLS);
    return this.#scratch[slot];
  }

  #step(stack: Stack, input: number): Stack {
    step(stack, input);
    this.#stepsLeft--;
    return stack;
  }

  /** Steps from this board until it is still, and tries swaps on the way. The board's cells are overwritten. */
  #explore(start: Stack, left: number): TimedSwap[] | undefined {
    let cleared = -1;
    let spare = this.#cellsFor(2 * left);
    for (let stack = start; this.#stepsLeft > 0; ) {
      const { verdict } = must(stack.trial);
      if (verdict !== "open" || stack.lost) return verdict === "solved" ? [] : undefined;
      // Without a swap, only a new match changes the bound.
      const needed = stack.cleared === cleared ? 0 : fewestSwaps(stack);
      cleared = stack.cleared;
      if (needed > left || left === 0) this.#cutShort ||= Number.isFinite(needed);
      if (needed > left) return undefined;
      // Pointing at the cursor's own cell changes nothing, except that it starts a board that waits for any input.
      const wasStill = stack.settled;
      const after = this.#step(left > 0 ? copyInto(spare, stack) : stack, pointAt(stack.cursor));
      if (left > 0 && (this.#everyFrame || isKeyFrame(stack, after))) {
        const hash = hashOf(stack);
        if ((this.#tooFew.get(hash) ?? 0) >= left) return undefined;
        this.#tooFew.set(hash, left);
        const swaps = this.#trySwaps(stack, after, left);
        if (swaps) return swaps;
      }
      if (wasStill || after.trial?.frozen) return undefined;
      spare = stack.cells;
      stack = after;
    }
    return undefined;
  }

  /** Tries each swap in the frame that leads from `stack` to `after`. Panels move first, so `after` tells which are allowed. */
  #trySwaps(stack: Stack, after: Stack, left: number): TimedSwap[] | undefined {
    for (let cell = 0; cell < VISIBLE_CELLS && this.#stepsLeft > 0; cell++) {
      if (cell % COLUMNS === COLUMNS - 1 || !canSwap(after, cell)) continue;
      if (!this.#everyFrame && after.cells[cell] === after.cells[cell + 1]) continue;
      const next = this.#step(copyInto(this.#cellsFor(2 * left + 1), stack), pointAt(cell) | SWAP);
      const frame = framesPlayed(next);
      const rest = next.trial?.swaps === stack.trial?.swaps ? undefined : this.#explore(next, left - 1);
      if (rest) return [{ cell, frame }, ...rest];
    }
    return undefined;
  }
}

/** Looks for a solution that swaps while panels move, on the frames that are most likely to matter. */
export function searchKeyFrames(stack: Stack, budget: number): TimedResult {
  return new TimedSearch(budget, false).run(stack);
}

/** Tries every swap on every frame. It neither raises the stack nor waits for it to rise. */
export function searchEveryFrame(stack: Stack, budget: number): TimedResult {
  return new TimedSearch(budget, true).run(stack);
}
