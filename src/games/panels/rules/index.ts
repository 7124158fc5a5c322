import { type Rules, type Stats, seatsUpTo } from "../../../kernel/game.ts";
import { type Batch, batchSchema, type PanelsEvent, play, realTime } from "./batch.ts";
import { type Duel, outcome, waitingFor } from "./duel.ts";
import { FRAMES_A_SECOND } from "./engine/levels.ts";
import { framesPlayed, snapshot, speedOf, startStack } from "./engine/stack.ts";
import { levelFor, type Options, optionsSchema } from "./options.ts";

export interface Panels {
  readonly options: Options;
  readonly state: Duel;
  readonly move: Batch;
  readonly stamp: undefined;
  readonly view: Duel;
  readonly event: PanelsEvent;
}

function stats({ stacks }: Duel): Stats {
  const seconds = Math.floor(Math.min(...stacks.map(framesPlayed)) / FRAMES_A_SECOND);
  return {
    score: stacks.map((stack) => stack.score),
    seconds: stacks.map(() => seconds),
    level: stacks.map((stack) => stack.level),
    speed: stacks.map(speedOf),
    cleared: stacks.map((stack) => stack.cleared),
    bestChain: stacks.map((stack) => stack.bestChain),
    bestCombo: stacks.map((stack) => stack.bestCombo),
    ...(stacks.length > 1 && { blocksSent: stacks.map((stack) => stack.blocksSent) }),
  };
}

const rules: Rules<Panels> = {
  version: 1,
  options: optionsSchema,
  move: batchSchema,
  realTime,
  seats: () => ({ min: 1, max: 2 }),
  start: (options, seats, seed) => ({
    stacks: seatsUpTo(seats).map((seat) => snapshot(startStack(levelFor(options, seat), seed))),
  }),
  play,
  // Every screen runs the engine itself, so it needs all of each stack, the streams of the coming rows included.
  view: ({ stacks }) => ({ stacks }),
  waitingFor,
  outcome,
  stats,
  scoring: (options, seats) => ({
    mode: { kind: seats === 1 ? "endless" : "versus", level: seats === 1 && options.level },
    stat: "score",
  }),
};

export default rules;
