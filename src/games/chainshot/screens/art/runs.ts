// Compares two Chain Shot boards, to find the gems that went and the stacks of gems that moved as one.

import { type Position, type Spot, spotsOf, tileAt } from "../../rules/position.ts";

/** Gems that lie on one another, and came by the same way. The spot is the lowest gem's. */
export interface Run extends Spot {
  /** The lowest gem's id. */
  readonly id: number;
  /** A digit for each gem's colour, from the bottom. */
  readonly colours: string;
  /** How many rows the gems have fallen, and how many columns they have slid. After an undo, these are negative. */
  readonly fell: number;
  readonly slid: number;
}

export function runsOf(position: Position, before: Position): Run[] {
  const spotsBefore = new Map(spotsOf(before).map((spot) => [tileAt(before, spot)?.id, spot]));
  return position.flatMap((tiles, column) => {
    const runs: Run[] = [];
    for (const [row, { id, colour }] of tiles.entries()) {
      const from = spotsBefore.get(id) ?? { row, column };
      const [fell, slid, below] = [from.row - row, from.column - column, runs.at(-1)];
      if (below?.fell === fell && below.slid === slid)
        runs[runs.length - 1] = { ...below, colours: `${below.colours}${colour}` };
      else runs.push({ id, row, column, colours: `${colour}`, fell, slid });
    }
    return runs;
  });
}

/** Returns the spots, on the earlier board, of the gems that are no longer there. */
export function removedSpots(position: Position, before: Position): Spot[] {
  const left = new Set<number | undefined>(position.flat().map(({ id }) => id));
  return spotsOf(before).filter((spot) => !left.has(tileAt(before, spot)?.id));
}
