// A versus match of several rounds (a series): scores each round when a stack tops out, and starts the next.

import { type Seed, seedFromText, streamOf } from "../../../../kernel/random.ts";
import { TRAVEL_FRAMES } from "./levels.ts";
import { framesPlayed, type Series, type Stack, type StepListener, startStack } from "./stack.ts";

// A stack may be `TRAVEL_FRAMES` ahead of its opponent, so only that long after a top-out is it sure to know of it.
// Each stack acts on a top-out at a set frame after it, so the order of the batches changes nothing.
const SCORE_ROUND_AFTER = TRAVEL_FRAMES + 1;
const NEXT_ROUND_AFTER = 3 * TRAVEL_FRAMES;

export function startSeries(bestOf: number, seed: Seed): Series {
  const key = streamOf(seed, "rounds").join();
  return { toWin: (bestOf + 1) / 2, key, round: 1, won: 0, conceded: 0, fell: 0, played: 0 };
}

/** Whether the stack has topped out in this round. */
export function hasToppedOut({ lost, series, start }: Pick<Stack, "lost" | "series" | "start">): boolean {
  return lost || (series?.fell ?? 0) > start;
}

function topOutFrameAfter(start: number, { series }: Stack): number {
  return series && series.fell > start ? series.fell : Number.POSITIVE_INFINITY;
}

/**
 * Scores a round from the frames at which the stacks topped out. A draw counts for both, so that a match always ends.
 */
function scoreRound(
  stack: Stack,
  series: Series,
  mine: number,
  theirs: number,
  listener: StepListener | undefined,
): void {
  const won = series.won + Number(theirs <= mine);
  const conceded = series.conceded + Number(mine <= theirs);
  const played = series.played + framesPlayed({ frame: Math.min(mine, theirs), start: stack.start });
  const decided = mine < theirs ? "lost" : "won";
  stack.series = { ...series, won, conceded, played, verdict: mine === theirs ? "drawn" : decided };
  stack.lost = conceded === series.toWin;
  if (won > series.won) listener?.wonRound?.(series.round);
}

function startRound(stack: Stack, { verdict: _, ...series }: Series): void {
  const { level, frame, rowsRisen, score, cleared, bestChain, bestCombo, blocksSent } = stack;
  const round = series.round + 1;
  const kept = { frame, rowsRisen, score, cleared, bestChain, bestCombo, blocksSent };
  Object.assign(stack, startStack(level, seedFromText(`${series.key}/${round}`)), kept);
  stack.start = frame;
  stack.series = { ...series, round };
}

/** Plays a frame of the pause that ends a round. Returns false if the round goes on. */
export function pauseBetweenRounds(stack: Stack, opponent: Stack, listener: StepListener | undefined): boolean {
  const { series, start, frame } = stack;
  if (!series) return false;
  const mine = topOutFrameAfter(start, stack);
  const theirs = topOutFrameAfter(start, opponent);
  const since = frame - Math.min(mine, theirs);
  if (since === SCORE_ROUND_AFTER) scoreRound(stack, series, mine, theirs, listener);
  if (since === NEXT_ROUND_AFTER && series.won < series.toWin) startRound(stack, series);
  return mine < frame || since >= SCORE_ROUND_AFTER;
}

/** Records a top-out. In a series it costs a round at most, since the opponent may have topped out first. */
export function recordTopOut(stack: Stack): void {
  if (!stack.series) return;
  stack.series = { ...stack.series, fell: stack.frame };
  stack.lost = false;
}
