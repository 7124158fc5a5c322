// The Chain Shot solver: runs many randomised beam searches within a budget, and returns the best line found.

import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { countColours, type Position } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";
import { beamSearch, type Line } from "./beam.ts";
import learned from "./weights.json";

/** Returns the share of the budget that is spent after a number of steps. A step is the expansion of one board. */
export type Budget = (steps: number) => number;

export const inSteps =
  (max: number): Budget =>
  (steps) =>
    steps / max;

/** `now` is the caller's clock, in milliseconds. */
export function inTime(ms: number, now: () => number): Budget {
  const start = now();
  return () => (now() - start) / ms;
}

const weights = Int32Array.from(learned);
/** How many beam searches share the budget. Dozens of narrow beams score more than one beam as wide as all of them. */
const BEAMS = 45;
const FIRST_WIDTH = 4;
/** The width is capped because memory grows with it. */
const MAX_WIDTH = 4000;
/**
 * Until this share of the budget is spent, each beam starts from the first position. Later beams start part of the way
 * along the best line.
 */
const EXPLORING = 0.55;
/** The colour that each successive fresh beam saves for last, as its rank by number of tiles. */
const SAVED_RANKS = [0, 1, 0, 2, 0, 1, 0, 1, 3];
const MAX_SAVED_BIAS = 0.7;
const MAX_NOISE = 60;
/** Beams never restart within this many moves of a line's end, since those moves are already optimal. */
const SETTLED_MOVES = 8;

/** Returns the best line found within the budget. `onBetter` is called with each improvement as it is found. */
export function solve(position: Position, chance: Chance, budget: Budget, onBetter?: (line: Line) => void): Line {
  const start = startState(position);
  const counts = countColours(position);
  const ranked = start.palette.toSorted((a, b) => must(counts[b]) - must(counts[a]));
  const upTo = (max: number): number => (max * chance.below(1000)) / 1000;
  let best: Line = { score: Number.NEGATIVE_INFINITY, cleared: false, moves: [] };
  let [bestSaved, path, steps] = [0, [start], 0];
  if (start.over) {
    best = { score: start.score, cleared: position.length === 0, moves: [] };
    onBetter?.(best);
    return best;
  }

  for (let beams = 0, spent = 0; spent < 1; beams++, spent = budget(steps)) {
    const fresh = spent < EXPLORING;
    const from = fresh ? start : must(path[chance.below(Math.max(1, path.length - SETTLED_MOVES))]);
    const saved = fresh ? (ranked[must(SAVED_RANKS[beams % SAVED_RANKS.length])] ?? must(ranked[0])) : bestSaved;
    const tiles = from.position.flat().length;
    // The steps so far give an estimate of how many the whole budget allows. It may be wrong at first, so the width
    // grows slowly.
    const allowed = Math.min(steps, steps / spent / BEAMS);
    const width = beams === 0 ? FIRST_WIDTH : Math.min(MAX_WIDTH, Math.ceil(allowed / tiles));
    const evaluatorOptions = {
      weights,
      savedBias: upTo(MAX_SAVED_BIAS),
      noise: upTo(MAX_NOISE),
      salt: chance.below(2 ** 31),
    };
    const { line, complete } = beamSearch(from.position, { width, saved, ...evaluatorOptions });
    steps += width * tiles;
    if (from.score + line.score > best.score) {
      best = { ...line, score: from.score + line.score, moves: [...from.moves, ...line.moves] };
      [bestSaved, path] = [saved, statesAlong(start, best.moves)];
      onBetter?.(best);
    }
    if (complete && from === start) break;
  }
  return best;
}
