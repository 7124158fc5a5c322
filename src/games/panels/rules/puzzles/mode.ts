import type { Refusal, Scoring, Stats } from "../../../../kernel/game.ts";
import { FRAMES_A_SECOND } from "../engine/levels.ts";
import { framesPlayed, type Snapshot } from "../engine/stack.ts";
import type { Options } from "../options.ts";
import { numberOf } from "./own.ts";
import { type Puzzle, refusePuzzle } from "./puzzle.ts";

export function checkPuzzle({ mode, puzzle }: Options): Refusal | undefined {
  const playable = puzzle ? mode === "puzzle" && !refusePuzzle(puzzle) : mode !== "puzzle";
  return playable ? undefined : { code: "puzzle-unplayable" };
}

/** Each of the game's own puzzles has a table, and those from files share one. */
export function puzzleScoring(puzzle: Puzzle): Scoring {
  return { mode: { kind: "puzzle", puzzle: numberOf(puzzle) || false }, stat: "swaps", toWin: true };
}

export function puzzleStats(stack: Snapshot): Stats {
  return {
    swaps: [stack.trial?.tried ?? 0],
    seconds: [Math.floor(framesPlayed(stack) / FRAMES_A_SECOND)],
    cleared: [stack.cleared],
    bestChain: [stack.bestChain],
    bestCombo: [stack.bestCombo],
  };
}
