// The puzzles that come with the game, read from `built-in.json`.

import * as v from "valibot";
import builtIn from "./built-in.json" with { type: "json" };
import { keyOf, type Puzzle, puzzleSchema } from "./puzzle.ts";
import type { PuzzleSet } from "./puzzle-set.ts";

/** The built-in sets, the easiest first. A set's name is shown as the text `puzzles.sets.<name>`. */
export const BUILT_IN_SETS: readonly PuzzleSet[] = v.parse(
  v.array(v.object({ name: v.string(), puzzles: v.array(puzzleSchema) })),
  builtIn,
);

const KEYS = BUILT_IN_SETS.flatMap((set) => set.puzzles.map(keyOf));

/** Returns a built-in puzzle's number, counted from 1 through all the sets, or 0 for a puzzle from a file. */
export function builtInNumberOf(puzzle: Puzzle): number {
  return KEYS.indexOf(keyOf(puzzle)) + 1;
}
