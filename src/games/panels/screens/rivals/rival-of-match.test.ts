// Tests which rival appears in each kind of match.

import { expect, test } from "vitest";
import type { Player } from "../../../../kernel/player.ts";
import { must } from "../../../../kernel/result.ts";
import type { Panels } from "../../rules/index.ts";
import { BUILT_IN_SETS } from "../../rules/puzzles/built-in.ts";
import type { Puzzle } from "../../rules/puzzles/puzzle.ts";
import type { Rival } from "../../rules/rivals.ts";
import { rivalOfMatch } from "./rival-of-match.ts";

const PERSON: Player = { name: "" };
const EASY: Player = { name: "", bot: "easy" };
const EXPERT: Player = { name: "", bot: "expert" };
const OWN_PUZZLE: Puzzle = { type: "moves", moves: 1, stack: "909900" };
const lastPuzzleOf = (set: number): Puzzle => must(BUILT_IN_SETS[set]?.puzzles.at(-1));

test.each<[name: string, options: Partial<Panels["options"]>, players: Player[], expected: Rival]>([
  ["endless at level 1", { level: 1 }, [PERSON], "pip"],
  ["endless at level 5", { level: 5 }, [PERSON], "ember"],
  ["endless above the last rival's level", { level: 10 }, [PERSON], "umbra"],
  ["a time attack", { mode: "time" }, [PERSON], "tock"],
  ["versus between people", { mode: "versus", level: 2 }, [PERSON, PERSON], "moss"],
  ["versus between people with a rival's name", { mode: "versus", level: 2 }, [PERSON, { name: "Gale" }], "moss"],
  ["versus with a bot in the second seat", { mode: "versus" }, [PERSON, EXPERT], "umbra"],
  ["versus with a bot in the first seat", { mode: "versus" }, [EASY, PERSON], "pip"],
  ["versus between bots of one level", { mode: "versus" }, [EXPERT, EXPERT], "gale"],
  ["the campaign", { mode: "versus", rival: "nacre" }, [PERSON, EASY], "nacre"],
  ["a puzzle of the first set", { mode: "puzzle", puzzle: lastPuzzleOf(0) }, [PERSON], "pip"],
  ["a puzzle of the last set", { mode: "puzzle", puzzle: lastPuzzleOf(5) }, [PERSON], "umbra"],
  ["a puzzle from a file", { mode: "puzzle", puzzle: OWN_PUZZLE }, [PERSON], "nacre"],
])("the rival of %s", (_, options, players, expected) => {
  expect(rivalOfMatch({ options: { mode: "endless", level: 3, bestOf: 1, ...options }, players })).toBe(expected);
});
