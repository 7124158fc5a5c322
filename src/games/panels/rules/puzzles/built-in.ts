import * as v from "valibot";
import builtIn from "./built-in.json" with { type: "json" };
import { keyOf, type Puzzle, puzzleSchema } from "./puzzle.ts";
import type { PuzzleSet } from "./puzzle-set.ts";

/** The game's own puzzles, the easiest first. The text `puzzles.sets.<name>` words a set's name. */
export const BUILT_IN_SETS: readonly PuzzleSet[] = v.parse(
  v.array(v.object({ name: v.string(), puzzles: v.array(puzzleSchema) })),
  builtIn,
);

const KEYS = BUILT_IN_SETS.flatMap((set) => set.puzzles.map(keyOf));

/** From 1, through all the sets. It is 0 for a puzzle from elsewhere. */
export function builtInNumberOf(puzzle: Puzzle): number {
  return KEYS.indexOf(keyOf(puzzle)) + 1;
}
