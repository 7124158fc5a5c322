// The Chain Shot solver: runs many randomised beam searches within a budget, and returns the best line found.

import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { countColours, type Position, type Spot } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";
import { beamSearch, type Line } from "./beam.ts";
import { Network } from "./network.ts";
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
/** The network's cache has 2 to this power entries, of 16 bytes each. */
const CACHE_BITS = 18;
/**
 * How many beams a budget of `REFERENCE_STEPS` would hold, of each kind: a fresh beam starts from the first position, and
 * a retry part of the way along a known line. Many narrow beams score more than one wide one.
 */
const FRESH_BEAMS = 30;
const RETRY_BEAMS = 80;
const REFERENCE_STEPS = 200_000;
const FIRST_WIDTH = 4;
/** The width is capped because memory grows with it. */
const MAX_WIDTH = 4000;
/** Until this share of the budget is spent, each beam starts from the first position. */
const FRESH_UNTIL = 0.4;
/** Then, until this share, each starts part of the way along a promising line. The rest goes to the best line. */
const PROMISING_UNTIL = 0.9;
/** The points that a promising line loses for each tile that it leaves, and for each time that it is retried. */
const LEFT_OVER_COST = 150;
const RETRY_COST = 30;
/** The colour that each successive fresh beam saves for last, as its rank by number of tiles. */
const SAVED_RANKS = [0, 1, 0, 2, 0, 1, 0, 1, 3];
/** A colour is not saved if it has this many tiles fewer than the commonest, or more. */
const SAVED_GAP = 7;
const MAX_SAVED_BIAS = 0.7;
const MAX_NOISE = 60;
/** Beams never restart within this many moves of a line's end, since those moves are already optimal. */
const SETTLED_MOVES = 8;

/** A line along which later beams may start. One that just fails to clear the board is often a few moves from the best. */
interface Candidate {
  readonly moves: readonly Spot[];
  readonly saved: number;
  readonly merit: number;
  retries: number;
}

const priorityOf = ({ merit, retries }: Candidate): number => merit - RETRY_COST * retries;

function coloursToSave(position: Position): number[] {
  const counts = countColours(position);
  const ranked = [...counts.keys()].sort((a, b) => must(counts[b]) - must(counts[a]));
  const isCommon = (colour: number): boolean => must(counts[colour]) > Math.max(0, Math.max(...counts) - SAVED_GAP);
  return SAVED_RANKS.flatMap((rank) => ranked[rank] ?? []).filter(isCommon);
}

/** A larger budget goes mostly to wider beams, and partly to more of them. */
function stepsPerBeam(budgetSteps: number, beams: number): number {
  // This is the power 3/4, from square roots: they are the same in every JavaScript engine, which other powers are not.
  const root = Math.sqrt(budgetSteps / REFERENCE_STEPS);
  return (REFERENCE_STEPS / beams) * root * Math.sqrt(root);
}

/** Returns the best line found within the budget. `onBetter` is called with each improvement as it is found. */
export function solve(position: Position, chance: Chance, budget: Budget, onBetter?: (line: Line) => void): Line {
  const start = startState(position);
  if (start.over) {
    const line = { score: start.score, cleared: position.length === 0, moves: [] };
    onBetter?.(line);
    return line;
  }
  const network = new Network(weights, CACHE_BITS);
  const colours = coloursToSave(position);
  const upTo = (max: number): number => (max * chance.below(1000)) / 1000;
  const candidates: Candidate[] = [];
  let best: Line = { score: Number.NEGATIVE_INFINITY, cleared: false, moves: [] };
  let [bestSaved, steps] = [0, 0];

  /** Returns the moves that the next beam follows before it searches, and the colour that it saves. */
  function chooseStart(beam: number, spent: number): { prefix: readonly Spot[]; saved: number } {
    if (spent < FRESH_UNTIL) return { prefix: [], saved: must(colours[beam % colours.length]) };
    const candidate = candidates.reduce((a, b) => (priorityOf(b) > priorityOf(a) ? b : a));
    candidate.retries++;
    const { moves, saved } = spent < PROMISING_UNTIL ? candidate : { moves: best.moves, saved: bestSaved };
    return { prefix: moves.slice(0, chance.below(Math.max(1, moves.length - SETTLED_MOVES))), saved };
  }

  for (let beam = 0, spent = 0; spent < 1; beam++, spent = budget(steps)) {
    const { prefix, saved } = chooseStart(beam, spent);
    const from = must(statesAlong(start, prefix).at(-1));
    const tiles = from.position.flat().length;
    // The steps so far give an estimate of how many the whole budget allows. It may be wrong at first, so the width
    // grows slowly.
    const allowed = Math.min(steps, stepsPerBeam(steps / spent, spent < FRESH_UNTIL ? FRESH_BEAMS : RETRY_BEAMS));
    const width = beam === 0 ? FIRST_WIDTH : Math.min(MAX_WIDTH, Math.ceil(allowed / tiles));
    const evaluation = {
      network,
      savedBias: upTo(MAX_SAVED_BIAS),
      noise: upTo(MAX_NOISE),
      salt: chance.below(2 ** 31),
    };
    const options = { width, saved, leftOverCost: LEFT_OVER_COST, ...evaluation };
    const { line, promising, complete } = beamSearch(from.position, options);
    steps += width * tiles;

    const merit = from.score + promising.merit;
    // Two lines of the same merit are most often the same moves in another order.
    if (!candidates.some((other) => other.merit === merit))
      candidates.push({ moves: [...prefix, ...promising.moves], saved, merit, retries: 0 });
    if (from.score + line.score > best.score) {
      best = { ...line, score: from.score + line.score, moves: [...prefix, ...line.moves] };
      bestSaved = saved;
      onBetter?.(best);
    }
    if (complete && prefix.length === 0) break;
  }
  return best;
}
