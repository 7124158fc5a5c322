// Remembers the best move found so far for each position on the solver's lines.

import { must } from "../../../kernel/result.ts";
import type { Position, Spot } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";
import { keyOf } from "./plan.ts";

interface BestMove {
  readonly move: Spot;
  /** What the move earns, with the final bonus or penalty if it ends the game. */
  readonly points: number;
  /** The key of the position that it leads to. */
  readonly next: string;
}

/** Keyed by `keyOf`. */
export type BestMoves = ReadonlyMap<string, BestMove>;

/** The points that the best moves earn from the position with this key to the end of the game. */
export function pointsFrom(known: BestMoves, key: string): number {
  const best = known.get(key);
  return best ? best.points + pointsFrom(known, best.next) : 0;
}

/** Adds a line from `start` to the end of the game. A position keeps its move unless the line's is better, so advice never gets worse. */
export function withLine(known: BestMoves, start: Position, moves: readonly Spot[]): BestMoves {
  const best = new Map(known);
  const states = statesAlong(startState(start), moves).map(({ position, score }) => ({ key: keyOf(position), score }));
  for (const [index, move] of [...moves.entries()].reverse()) {
    const [from, to] = [must(states[index]), must(states[index + 1])];
    const points = to.score - from.score;
    if (!best.has(from.key) || points + pointsFrom(best, to.key) > pointsFrom(best, from.key))
      best.set(from.key, { move, points, next: to.key });
  }
  return best;
}
