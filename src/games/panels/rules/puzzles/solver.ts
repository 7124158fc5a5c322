import { must } from "../../../../kernel/result.ts";
import { CELLS, COLUMNS, phaseOf, RESTING, rowAt, TICK, timerOf, VISIBLE_CELLS } from "../engine/cell.ts";
import { pointAt, SWAP } from "../engine/input.ts";
import { copy, type Stack } from "../engine/stack.ts";
import { step } from "../engine/step.ts";
import { canSwap } from "../engine/swap.ts";
import { fewestSwaps } from "./bound.ts";
import { type Puzzle, startPuzzle } from "./puzzle.ts";

/** In steps of the engine, so that the answer is the same on any machine. */
const BUDGET = 10_000_000;

export interface Solution {
  /** The left cell of each swap, to be made on a settled board. Absent when none was found. */
  readonly swaps?: readonly number[];
  readonly gaveUp: boolean;
}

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

function positionOf({ cells, blocks, freed }: Stack): string {
  const panels: string = Reflect.apply(String.fromCharCode, undefined, cells);
  return blocks.length > 0 || freed.row.length > 0 ? panels + JSON.stringify([blocks, freed.stream]) : panels;
}

/** Deepens one swap at a time, so the first solution found is a shortest. */
class Search {
  #steps = 0;
  readonly #budget: number;
  /** For each position, the most swaps that were found not to be enough. */
  readonly #tooFew = new Map<string, number>();
  /** Some line was left for want of swaps, so a deeper search may find more. */
  #cutShort = false;

  constructor(budget: number) {
    this.#budget = budget;
  }

  run(start: Stack): Solution {
    const stack = this.#settle(copy(start));
    const { goal, swaps: made } = must(stack.trial);
    const most = goal.moves > 0 ? goal.moves - made : Number.POSITIVE_INFINITY;
    for (let depth = 0; depth <= most; depth++) {
      const before = this.#tooFew.size;
      this.#cutShort = false;
      const swaps = this.#explore(stack, depth);
      if (swaps || this.#steps >= this.#budget) return { swaps, gaveUp: !swaps };
      if (!this.#cutShort && this.#tooFew.size === before) break;
    }
    return { gaveUp: false };
  }

  #settle(stack: Stack): Stack {
    while (!stack.settled && !stack.lost && stack.trial?.verdict === "open") {
      skipWaiting(stack);
      step(stack, 0);
      this.#steps++;
    }
    return stack;
  }

  #explore(stack: Stack, left: number): number[] | undefined {
    const { verdict } = must(stack.trial);
    if (verdict !== "open" || stack.lost) return verdict === "solved" ? [] : undefined;
    const needed = stack.blocks.length > 0 ? 1 : fewestSwaps(stack.cells);
    if (needed > left) {
      this.#cutShort ||= Number.isFinite(needed);
      return undefined;
    }
    const position = positionOf(stack);
    if ((this.#tooFew.get(position) ?? 0) >= left) return undefined;
    this.#tooFew.set(position, left);
    for (let cell = 0; cell < VISIBLE_CELLS && this.#steps < this.#budget; cell++) {
      if (cell % COLUMNS === COLUMNS - 1 || stack.cells[cell] === stack.cells[cell + 1] || !canSwap(stack, cell))
        continue;
      const next = copy(stack);
      step(next, pointAt(cell) | SWAP);
      this.#steps++;
      const rest = this.#explore(this.#settle(next), left - 1);
      if (rest) return [cell, ...rest];
    }
    return undefined;
  }
}

/** A shortest way to finish a puzzle from where it stands, with the swaps that are left. */
export function solve(stack: Stack, budget = BUDGET): Solution {
  return new Search(budget).run(stack);
}

/** A shortest solution. Each swap is `[row from the bottom, left column]`, both from 1. */
export function solvePuzzle(puzzle: Puzzle): { swaps: [number, number][] | null; gaveUp: boolean } {
  const { swaps, gaveUp } = solve(startPuzzle(puzzle));
  return { swaps: swaps?.map((cell) => [rowAt(cell) + 1, (cell % COLUMNS) + 1]) ?? null, gaveUp };
}
