// What the rules do differently in puzzle mode: the check of the options, the score category and the stats.

import type { Refusal, Scoring, Stats } from "../../../../kernel/game.ts";
import { seedFromText } from "../../../../kernel/random.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../engine/levels.ts";
import type { Snapshot } from "../engine/stack.ts";
import type { Options } from "../options.ts";
import { builtInNumberOf } from "./built-in.ts";
import { keyOf, type Puzzle, refusePuzzle } from "./puzzle.ts";

export function checkPuzzle({ mode, puzzle }: Options): Refusal | undefined {
  const playable = puzzle ? mode === "puzzle" && !refusePuzzle(puzzle) : mode !== "puzzle";
  return playable ? undefined : { code: "puzzle-unplayable" };
}

/** A nine-digit hash of a puzzle. It names the score category of a puzzle from a file, whatever the file is called. */
function hashOfPuzzle(puzzle: Puzzle): number {
  return 100_000_000 + (Number.parseInt(seedFromText(keyOf(puzzle)).slice(0, 12), 16) % 900_000_000);
}

/** Each puzzle has a score category of its own. */
export function puzzleScoring(puzzle: Puzzle): Scoring {
  const number = builtInNumberOf(puzzle);
  const mode = { kind: "puzzle", ...(number > 0 ? { puzzle: number } : { filePuzzle: hashOfPuzzle(puzzle) }) };
  return { mode, stat: "swaps", toWin: true };
}

export function puzzleStats(stack: Snapshot): Stats {
  return {
    swaps: [stack.trial?.tried ?? 0],
    seconds: [Math.floor(Math.max(0, stack.frame - COUNTDOWN) / FRAMES_PER_SECOND)],
    cleared: [stack.cleared],
    bestChain: [stack.bestChain],
    bestCombo: [stack.bestCombo],
  };
}
