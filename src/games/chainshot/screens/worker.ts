// The web worker that runs the Chain Shot solver for hints and reviews, off the page's main thread.

import { expose } from "comlink";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import type { Line } from "../bots/beam.ts";
import { type Budget, inSteps, inTime, solve } from "../bots/solver.ts";
import type { Position } from "../rules/position.ts";

const FIRST_HINT_MS = 350;
/** A search fits its width to its time, so short ones come first. After these the worker rests, to save the battery. */
const LONGER_HINTS_MS = [700, 1500, 3000, 6000];
/**
 * The review's budget, which takes a few seconds. It is counted in steps, not time, so that a review is the same every
 * time.
 */
const REVIEW_STEPS = 400_000;

const chance = (): Chance => new Chance(streamOf(seedFromText("coach"), "solver"));

const coach = {
  /** Reports the line of a first, quick search, and then each better line that a longer search finds. */
  async hint(position: Position, onLine: (line: Line) => unknown): Promise<void> {
    const search = chance();
    const within = (ms: number): Budget => inTime(ms, () => performance.now());
    let best = solve(position, search, within(FIRST_HINT_MS));
    await onLine(best);
    const reportIfBetter = (line: Line): void => {
      if (line.score <= best.score) return;
      best = line;
      onLine(line);
    };
    for (const ms of LONGER_HINTS_MS) solve(position, search, within(ms), reportIfBetter);
  },
  review: (position: Position): Line => solve(position, chance(), inSteps(REVIEW_STEPS)),
};

export type Coach = typeof coach;

expose(coach);
