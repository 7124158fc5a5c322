// Chooses the rival who appears in a match, and on whose island it is played.

import type { MatchSettings } from "../../../../ui/world/world.ts";
import type { Panels } from "../../rules/index.ts";
import { BUILT_IN_SETS } from "../../rules/puzzles/built-in.ts";
import { keyOf, type Puzzle } from "../../rules/puzzles/puzzle.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";
import { rivalAt } from "./cast.ts";

const SET_RIVALS: readonly Rival[] = ["pip", "brisa", "ember", "moss", "gale", "umbra"];

/** Returns the rival of a built-in set of puzzles. Any other puzzle has Nacre. */
export const rivalOfSet = (index: number): Rival => SET_RIVALS[index] ?? "nacre";

export function rivalOfPuzzle(puzzle: Puzzle): Rival {
  const key = keyOf(puzzle);
  return rivalOfSet(BUILT_IN_SETS.findIndex(({ puzzles }) => puzzles.some((one) => keyOf(one) === key)));
}

/** Returns the rival who plays a bot's seat, or else one that follows from the mode and the level. */
export function rivalOfMatch({ options, players }: MatchSettings<Panels>): Rival {
  if (options.puzzle) return rivalOfPuzzle(options.puzzle);
  if (options.mode === "time") return "tock";
  return options.rival ?? rivalAt(players, 1) ?? rivalAt(players, 0) ?? RIVALS[options.level - 1] ?? "umbra";
}
