// Walking distances between tiles, for the easy Keys bot.

import { allCells, type Cell } from "../../../kernel/grid.ts";
import { type Island, SIDE, stepsFrom } from "../rules/island.ts";

/** The distance to a tile that cannot be reached. It is finite, so that plans can still be compared. */
const UNREACHABLE = 20;

export type Distance = (from: Cell, to: Cell) => number;

/**
 * Returns a function that counts the steps between two tiles, avoiding sunk ones. It stays valid for a whole turn,
 * since no action sinks a tile.
 */
export function distancesOn(island: Island): Distance {
  const steps = allCells(SIDE).map((cell) => stepsFrom(island, cell));
  const known: Map<Cell, number>[] = [];
  const walkFrom = (origin: Cell): Map<Cell, number> => {
    const reached = new Map([[origin, 0]]);
    for (const [cell, distance] of reached) {
      for (const next of steps[cell] ?? []) if (!reached.has(next)) reached.set(next, distance + 1);
    }
    return reached;
  };
  return (from, to) => {
    known[to] ??= walkFrom(to);
    return known[to].get(from) ?? UNREACHABLE;
  };
}
