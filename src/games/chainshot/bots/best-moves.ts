// Remembers, for each position on the lines that the solver has found, its best move so far and what that leads to.

import type { Position, Spot } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";
import type { Line } from "./beam.ts";
import { keyOf } from "./plan.ts";

export interface BestMove {
  readonly move: Spot;
  /** The points still to come, from this move to the end of the game. */
  readonly points: number;
}

/** Keyed by `keyOf`. */
export type BestMoves = ReadonlyMap<string, BestMove>;

/** Adds a line from `start`. A position keeps its move unless the line scores more from there, so advice never gets worse. */
export function withLine(known: BestMoves, start: Position, line: Line): BestMoves {
  const best = new Map(known);
  for (const [index, { position, score }] of statesAlong(startState(start), line.moves).entries()) {
    const [key, move, points] = [keyOf(position), line.moves[index], line.score - score];
    if (move && points > (best.get(key)?.points ?? Number.NEGATIVE_INFINITY)) best.set(key, { move, points });
  }
  return best;
}
