// Naval Battle's ladder. Each step's options are those of an earlier one, with one thing changed.

import type { Goal, Ladder } from "../ladder.ts";
import type { Naval } from "./rules/index.ts";
import type { Options } from "./rules/options.ts";

/** Ships start apart, because a line of hits is then always one ship, and each wreck rules out the cells round it. */
const FIRST: Options = {
  mode: "battle",
  size: 6,
  island: false,
  apart: true,
  carrier: 2,
  cruiser: 0,
  destroyer: 0,
  submarine: 0,
  torpedoBoat: 0,
  bomb: 0,
  sonar: 0,
  blackHole: 0,
  tornado: 0,
};
const WIDER: Options = { ...FIRST, size: 8, carrier: 1, cruiser: 1, destroyer: 1, submarine: 1 };
const BOMBS: Options = { ...WIDER, bomb: 2 };
const SONAR: Options = { ...BOMBS, sonar: 1 };
const BLACK_HOLE: Options = { ...SONAR, blackHole: 1 };
const TORNADO: Options = { ...BLACK_HOLE, tornado: 1 };
const TOUCHING: Options = { ...TORNADO, apart: undefined };
const AGAIN: Options = { ...TOUCHING, again: true };
const ISLAND: Options = { ...TOUCHING, island: true };
const SALVO: Options = { ...TOUCHING, salvo: true };
const FULL_SIZE: Options = { ...TOUCHING, size: 10, torpedoBoat: 1 };

const EASY = ["person", "easy"] as const;
const MEDIUM = ["person", "medium"] as const;
const EXPERT = ["person", "expert"] as const;

/** A win earns one star. The other two are for keeping a stat down to `good`, and then to `excellent`. */
function winWithin(
  stat: "shots" | "misses",
  good: number,
  excellent: number,
  text?: string,
): readonly [Goal, Goal, Goal] {
  return ["win", { stat, atMost: good, text }, { stat, atMost: excellent, text }];
}

const ladder: Ladder<Naval> = {
  steps: [
    { id: "first", options: FIRST, seats: EASY, goals: winWithin("shots", 16, 13), lesson: "lesson" },
    { id: "wider", options: WIDER, seats: EASY, goals: winWithin("shots", 29, 24) },
    { id: "bomb", options: BOMBS, seats: EASY, goals: winWithin("shots", 24, 19) },
    { id: "sonar", options: SONAR, seats: EASY, goals: winWithin("shots", 23, 18) },
    { id: "blackHole", options: BLACK_HOLE, seats: EASY, goals: winWithin("shots", 24, 19) },
    { id: "tornado", options: TORNADO, seats: EASY, goals: winWithin("shots", 24, 19) },
    { id: "touching", options: TOUCHING, seats: EASY, goals: winWithin("shots", 26, 19) },
    { id: "captain", options: TOUCHING, seats: MEDIUM, goals: winWithin("shots", 23, 18) },
    { id: "again", options: AGAIN, seats: MEDIUM, goals: winWithin("misses", 15, 9) },
    { id: "island", options: ISLAND, seats: MEDIUM, goals: winWithin("shots", 30, 24) },
    { id: "salvo", options: SALVO, seats: MEDIUM, goals: winWithin("shots", 11, 8, "salvoes") },
    { id: "admiral", options: SALVO, seats: EXPERT, goals: winWithin("shots", 11, 8, "salvoes") },
    { id: "fullSize", options: FULL_SIZE, seats: EXPERT, goals: winWithin("shots", 40, 33) },
  ],
};

export default ladder;
