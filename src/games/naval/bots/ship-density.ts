// How thickly the placements of the undamaged ships cover each cell. The expert scores its shots with this.

import type { Placement, ShipGroup } from "./placements.ts";

/** Where one ship of a group may lie, as if it were alone on the grid. */
export interface ShipDensity {
  readonly group: ShipGroup;
  /** For each cell, the chance that the ship covers it. */
  readonly cells: Float64Array;
  /** The chance that it covers both a cell and the one before: across at `2 * cell`, and down at `2 * cell + 1`. */
  readonly links: Float64Array;
}

const directionOf = ({ ship }: Placement): number => Number(ship.down);

export function densityOf(group: ShipGroup, cellCount: number): ShipDensity {
  let totalWeight = 0;
  for (const { weight } of group.clear) totalWeight += weight;
  const cells = new Float64Array(cellCount);
  const links = new Float64Array(2 * cellCount);
  for (const placement of group.clear) {
    const chance = placement.weight / totalWeight;
    for (let index = 0; index < group.length; index++) {
      const cell = placement.cells[index] ?? 0;
      const link = 2 * cell + directionOf(placement);
      cells[cell] = (cells[cell] ?? 0) + chance;
      if (index > 0) links[link] = (links[link] ?? 0) + chance;
    }
  }
  return { group, cells, links };
}

/** Adds up the densities of all the ships but one of `own`. */
export function densityOfOthers(all: readonly ShipDensity[], own: ShipDensity): Pick<ShipDensity, "cells" | "links"> {
  const others = { cells: new Float64Array(own.cells.length), links: new Float64Array(own.links.length) };
  for (const density of all) {
    const ships = density.group.ships - Number(density === own);
    for (const part of ["cells", "links"] as const) {
      const [sums, added] = [others[part], density[part]];
      for (let at = 0; ships > 0 && at < sums.length; at++) sums[at] = (sums[at] ?? 0) + ships * (added[at] ?? 0);
    }
  }
  return others;
}

/** How many of the other ships a placement would overlap, on average. One that shares n cells with it shares n − 1 links. */
export function expectedOverlaps(placement: Placement, others: Pick<ShipDensity, "cells" | "links">): number {
  let overlaps = 0;
  for (let index = 0; index < placement.cells.length; index++) {
    const cell = placement.cells[index] ?? 0;
    overlaps += (others.cells[cell] ?? 0) - (index > 0 ? (others.links[2 * cell + directionOf(placement)] ?? 0) : 0);
  }
  return overlaps;
}
