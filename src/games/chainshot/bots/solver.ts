import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { startGame, statesAlong } from "../rules/game.ts";
import { countColours, type Position } from "../rules/position.ts";
import { beamSearch, type Line } from "./beam.ts";
import learned from "./weights.json";

/** The share of the budget that is gone after so many steps. A step is one board played on from. */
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
/** How many beams the budget is cut into. Dozens find more than one that is as wide as them all. */
const BEAMS = 45;
const FIRST_WIDTH = 4;
/** Memory grows with the width. */
const MAX_WIDTH = 4000;
/** Until this share of the budget is gone, each beam starts afresh. Later ones start part of the way along the best line. */
const EXPLORING = 0.55;
/** Which colour the fresh beams save in turn, by its rank in number of tiles. */
const SAVED_RANKS = [0, 1, 0, 2, 0, 1, 0, 1, 3];
const MAX_SAVED_BIAS = 0.7;
const MAX_NOISE = 60;
/** The last few moves of a line are already the best there are. */
const SETTLED_MOVES = 8;

/** The best line that the budget allows. `onBetter` hears of each better one as it is found. */
export function solve(position: Position, chance: Chance, budget: Budget, onBetter?: (line: Line) => void): Line {
  const start = startGame(position);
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
    // The steps so far tell how many the whole budget holds. They may tell it wrong at first, so growth is slow.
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
