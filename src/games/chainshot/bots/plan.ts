import { startGame, statesAlong } from "../rules/game.ts";
import type { Position, Spot } from "../rules/position.ts";

/** The next move in each position of a line, under its `keyOf`. */
export type Plan = ReadonlyMap<string, Spot | undefined>;

/** The same for a position however it was reached. */
export const keyOf = (position: Position): string =>
  position.map((tiles) => tiles.map(({ colour }) => colour).join("")).join();

export function planOf(start: Position, moves: readonly Spot[]): Plan {
  return new Map(statesAlong(startGame(start), moves).map(({ position }, at) => [keyOf(position), moves[at]]));
}
