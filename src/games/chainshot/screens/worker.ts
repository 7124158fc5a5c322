import { expose } from "comlink";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import type { Line } from "../bots/beam.ts";
import { inSteps, inTime, solve } from "../bots/solver.ts";
import type { Position } from "../rules/position.ts";

const HINT_MS = 350;
/** A few seconds' worth. In steps, so that a review says the same each time. */
const REVIEW_STEPS = 400_000;

const chance = (): Chance => new Chance(streamOf(seedFromText("coach"), "solver"));

const coach = {
  hint: (position: Position): Line =>
    solve(
      position,
      chance(),
      inTime(HINT_MS, () => performance.now()),
    ),
  review: (position: Position): Line => solve(position, chance(), inSteps(REVIEW_STEPS)),
};

export type Coach = typeof coach;

expose(coach);
