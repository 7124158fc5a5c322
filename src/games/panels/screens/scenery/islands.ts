// Which island is whose, and on which one a match is played.

import type { MatchSettings } from "../../../../ui/world/world.ts";
import type { Panels } from "../../rules/index.ts";
import { BUILT_IN_SETS } from "../../rules/puzzles/built-in.ts";
import { keyOf, type Puzzle } from "../../rules/puzzles/puzzle.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";
import { rivalAt } from "../rivals/cast.ts";
import { DOWNS, MARSH, ORCHARD, TOWN } from "./first-islands.ts";
import type { Island } from "./island.ts";
import { LAGOON, MIDNIGHT, PEAKS, VOLCANO } from "./last-islands.ts";

export const ISLANDS: Readonly<Record<Rival, Island>> = {
  pip: ORCHARD,
  moss: MARSH,
  brisa: DOWNS,
  tock: TOWN,
  ember: VOLCANO,
  nacre: LAGOON,
  gale: PEAKS,
  umbra: MIDNIGHT,
};

const SET_HOSTS: readonly Rival[] = ["pip", "brisa", "ember", "moss", "gale", "umbra"];

/** Returns whose island a built-in set of puzzles is on. Any other puzzle is on Nacre's. */
export const hostOfSet = (index: number): Rival => SET_HOSTS[index] ?? "nacre";

export function hostOfPuzzle(puzzle: Puzzle): Rival {
  const key = keyOf(puzzle);
  return hostOfSet(BUILT_IN_SETS.findIndex(({ puzzles }) => puzzles.some((one) => keyOf(one) === key)));
}

/** Returns whose island a match is played on: the bot's, or else one that follows from the mode and the level. */
export function hostOf({ options, players }: MatchSettings<Panels>): Rival {
  if (options.puzzle) return hostOfPuzzle(options.puzzle);
  if (options.mode === "time") return "tock";
  return options.rival ?? rivalAt(players, 1) ?? rivalAt(players, 0) ?? RIVALS[options.level - 1] ?? "umbra";
}
