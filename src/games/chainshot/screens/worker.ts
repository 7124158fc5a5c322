// The web worker that runs the Chain Shot solver for hints and reviews, off the page's main thread.

import { expose } from "comlink";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import type { Line } from "../bots/beam.ts";
import { inSteps, inTime, solve } from "../bots/solver.ts";
import type { Position } from "../rules/position.ts";

const HINT_MS = 350;
/**
 * The review's budget, which takes a few seconds. It is counted in steps, not time, so that a review is the same every
 * time.
 */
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
