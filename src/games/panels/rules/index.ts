// The rules of SameGame, a real-time game of swapping panels to line up three of a colour, as the referee sees them.
// The frame-by-frame simulation is in `engine/`.

import { type Rules, type Scoring, type Stats, seatsUpTo } from "../../../kernel/game.ts";
import type { Seed } from "../../../kernel/random.ts";
import { batchSchema, play } from "./batch.ts";
import { COUNTDOWN, FRAMES_PER_SECOND, TIME_ATTACK } from "./engine/levels.ts";
import { startSeries } from "./engine/rounds.ts";
import { framesPlayed, type Snapshot, snapshot, speedOf, startStack } from "./engine/stack.ts";
import { levelFor, modeOf, type Options, optionsSchema } from "./options.ts";
import { checkPuzzle, puzzleScoring, puzzleStats } from "./puzzles/mode.ts";
import { startPuzzle } from "./puzzles/puzzle.ts";
import { realTime } from "./real-time.ts";
import { outcome, type PanelsState, waitingFor } from "./state.ts";
import type { Panels } from "./types.ts";
import { RULES_VERSION } from "./version.ts";

export type { Panels };

function start(options: Options, seats: number, seed: Seed, version?: number): PanelsState {
  if (options.puzzle) return { stacks: [snapshot(startPuzzle(options.puzzle, version))] };
  const mode = modeOf(options, seats);
  const modeFields = {
    ...(mode === "time" && { limit: COUNTDOWN + TIME_ATTACK }),
    ...(mode === "versus" && options.bestOf > 1 && { series: startSeries(options.bestOf, seed) }),
  };
  return {
    stacks: seatsUpTo(seats).map((seat) => ({ ...snapshot(startStack(levelFor(options, seat), seed)), ...modeFields })),
  };
}

function seats({ mode }: Options): { min: number; max: number } {
  return { min: mode === "versus" ? 2 : 1, max: mode === undefined || mode === "versus" ? 2 : 1 };
}

function scoring(options: Options, seats: number): Scoring {
  if (options.puzzle) return puzzleScoring(options.puzzle);
  const { level, bestOf, rival } = options;
  const kind = rival && seats > 1 ? "story" : modeOf(options, seats);
  return { mode: { kind, level: seats === 1 && level, ...(seats > 1 && bestOf > 1 && { bestOf }) }, stat: "score" };
}

/** The frames played in all the rounds, without the countdowns and the pauses. */
function framesInAllRounds(stack: Snapshot): number {
  return (stack.series?.played ?? 0) + (stack.series?.verdict ? 0 : framesPlayed(stack));
}

function stats({ stacks }: PanelsState): Stats {
  if (stacks[0]?.trial) return puzzleStats(stacks[0]);
  const seconds = Math.floor(Math.min(...stacks.map(framesInAllRounds)) / FRAMES_PER_SECOND);
  const inRounds = stacks.some((stack) => stack.series);
  return {
    ...(inRounds && { rounds: stacks.map((stack) => stack.series?.won ?? 0) }),
    score: stacks.map((stack) => stack.score),
    seconds: stacks.map(() => seconds),
    level: stacks.map((stack) => stack.level),
    // The speed is left out of a match of several rounds, because each round starts slow again.
    ...(!inRounds && { speed: stacks.map(speedOf) }),
    cleared: stacks.map((stack) => stack.cleared),
    bestChain: stacks.map((stack) => stack.bestChain),
    bestCombo: stacks.map((stack) => stack.bestCombo),
    ...(stacks.length > 1 && { blocksSent: stacks.map((stack) => stack.blocksSent) }),
  };
}

const rules: Rules<Panels> = {
  version: RULES_VERSION,
  versionFor: (options) => (options.puzzle ? RULES_VERSION : 1),
  options: optionsSchema,
  move: batchSchema,
  realTime,
  seats,
  checkOptions: checkPuzzle,
  browserOnly: ({ puzzle }) => puzzle !== undefined,
  start,
  play,
  // Every screen runs the engine itself, so it needs all of each stack, the streams of the coming rows included.
  view: ({ stacks }) => ({ stacks }),
  waitingFor,
  isUntouched: ({ stacks }) => stacks[0]?.trial?.tried === 0,
  outcome,
  stats,
  scoring,
};

export default rules;
