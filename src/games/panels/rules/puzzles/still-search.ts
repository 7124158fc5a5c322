// The puzzle solver's first search: it tries only swaps that are made once every panel has come to rest.

import { must } from "../../../../kernel/result.ts";
import { CELLS, COLUMNS, phaseOf, RESTING, TICK, timerOf, VISIBLE_CELLS } from "../engine/cell.ts";
import { pointAt, SWAP } from "../engine/input.ts";
import { waitsForPlayer } from "../engine/puzzle-attempt.ts";
import type { Stack } from "../engine/stack.ts";
import { step } from "../engine/step.ts";
import { canSwap } from "../engine/swap.ts";
import { fewestSwaps } from "./lower-bound.ts";
import { copyInto, searchBoardOf, swapsLeft } from "./search-board.ts";

/** Passes over the frames in which timers only run down. */
function skipWaiting({ cells, blocks, rises }: Stack): void {
  if (rises || blocks.length > 0) return;
  let wait = Number.POSITIVE_INFINITY;
  for (let index = 0; index < CELLS; index++) {
    const cell = cells[index] ?? 0;
    if (phaseOf(cell) !== RESTING) wait = Math.min(wait, timerOf(cell) - 1);
  }
  if (wait <= 0) return;
  for (let index = 0; index < CELLS; index++) {
    const cell = cells[index] ?? 0;
    if (phaseOf(cell) !== RESTING) cells[index] = cell - wait * TICK;
  }
}

function boardKey({ cells, blocks, freed }: Stack): string {
  const panels: string = Reflect.apply(String.fromCharCode, undefined, cells);
  return blocks.length > 0 || freed.row.length > 0
    ? panels + JSON.stringify([blocks, freed.buffer?.length ?? freed.stream])
    : panels;
}

/** An iterative-deepening search, one swap deeper each time, so the first solution found is a shortest. */
class StillSearch {
  #steps = 0;
  readonly #budget: number;
  /** For each board, the most swaps that were found not to be enough. */
  readonly #tooFew = new Map<string, number>();
  /** Whether some branch ran out of swaps, so that a deeper search may find more. */
  #cutShort = false;

  constructor(budget: number) {
    this.#budget = budget;
  }

  run(start: Stack): number[] | undefined {
    const stack = this.#settle(searchBoardOf(start));
    for (let depth = 0; depth <= swapsLeft(stack); depth++) {
      const before = this.#tooFew.size;
      this.#cutShort = false;
      const swaps = this.#explore(stack, depth);
      if (swaps || this.#steps >= this.#budget) return swaps;
      if (!this.#cutShort && this.#tooFew.size === before) break;
    }
    return undefined;
  }

  #settle(stack: Stack): Stack {
    while (!stack.settled && !waitsForPlayer(stack) && !stack.lost && stack.trial?.verdict === "open") {
      skipWaiting(stack);
      step(stack, 0);
      this.#steps++;
    }
    return stack;
  }

  #explore(stack: Stack, left: number): number[] | undefined {
    const { verdict } = must(stack.trial);
    if (verdict !== "open" || stack.lost) return verdict === "solved" ? [] : undefined;
    const needed = Math.max(1, fewestSwaps(stack));
    if (needed > left) {
      this.#cutShort ||= Number.isFinite(needed);
      return undefined;
    }
    const key = boardKey(stack);
    if ((this.#tooFew.get(key) ?? 0) >= left) return undefined;
    this.#tooFew.set(key, left);
    const cells = new Int32Array(CELLS);
    for (let cell = 0; cell < VISIBLE_CELLS && this.#steps < this.#budget; cell++) {
      if (cell % COLUMNS === COLUMNS - 1 || stack.cells[cell] === stack.cells[cell + 1] || !canSwap(stack, cell))
        continue;
      const next = copyInto(cells, stack);
      step(next, pointAt(cell) | SWAP);
      this.#steps++;
      const rest = this.#explore(this.#settle(next), left - 1);
      if (rest) return [cell, ...rest];
    }
    return undefined;
  }
}

/** Returns a shortest solution whose swaps are each made on a still board, within `budget` steps of the engine. */
export function searchStillSwaps(stack: Stack, budget: number): number[] | undefined {
  return new StillSearch(budget).run(stack);
}
