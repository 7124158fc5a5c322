// Stores a solved line of moves by position, so that a bot can follow it without searching again.

import type { Position, Spot } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";

/** The next move for each position of a line, keyed by `keyOf`. */
export type Plan = ReadonlyMap<string, Spot | undefined>;

/** A key that is equal for equal positions, however they were reached. */
export const keyOf = (position: Position): string =>
  position.map((tiles) => tiles.map(({ colour }) => colour).join("")).join();

export function planOf(start: Position, moves: readonly Spot[]): Plan {
  return new Map(statesAlong(startState(start), moves).map(({ position }, at) => [keyOf(position), moves[at]]));
}
