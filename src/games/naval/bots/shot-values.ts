// How the expert Naval Battle bot scores shots while it hunts, that is, while no damaged ship is afloat.

import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import type { ShipGroup } from "./placements.ts";

/**
 * Placements of the shortest ship count extra: long ships are found on the way, so the shortest decides how long a
 * match lasts.
 */
const SHORTEST_BONUS = 2;
/** Shots that keep to one lattice leave no gap that needs a shot of its own. */
const LATTICE_BONUS = 1.12;

/**
 * A lattice is a set of diagonals, `spacing` apart, which crosses every placement. Returns a test for the lattice with
 * the fewest cells left to try.
 */
function cheapestLattice(size: number, spacing: number, crossings: readonly number[]): (cell: Cell) => boolean {
  const rising = (cell: Cell): number => (rowOf(size, cell) + columnOf(size, cell)) % spacing;
  const falling = (cell: Cell): number => spacing + ((rowOf(size, cell) + size - columnOf(size, cell)) % spacing);
  const costs = Array<number>(2 * spacing).fill(0);
  crossings.forEach((weight, cell) => {
    if (weight > 0) for (const lattice of [rising(cell), falling(cell)]) costs[lattice] = (costs[lattice] ?? 0) + 1;
  });
  const cheapest = costs.indexOf(Math.min(...costs));
  return (cell) => rising(cell) === cheapest || falling(cell) === cheapest;
}

/** Returns the value of a shot at each cell: its chance of a hit, plus how much it shortens the rest of the hunt. */
export function huntValue(
  size: number,
  groups: readonly ShipGroup[],
  chances: readonly number[],
): (cell: Cell) => number {
  const shortest = groups.reduce((a, b) => (b.length < a.length ? b : a));
  const crossings = Array<number>(chances.length).fill(0);
  let totalWeight = 0;
  for (const { cells, weight } of shortest.clear) {
    totalWeight += weight;
    for (const cell of cells) crossings[cell] = (crossings[cell] ?? 0) + weight;
  }
  const isOnLattice = cheapestLattice(size, shortest.length, crossings);
  return (cell) => {
    const chance = chances[cell] ?? 0;
    // The bonus never exceeds what the chance allows, since a sonar may have ruled the cell out.
    // The total is 0 when the misses that a salvo assumes leave no placement.
    const value = chance + SHORTEST_BONUS * Math.min(chance, (crossings[cell] ?? 0) / (totalWeight || 1));
    return isOnLattice(cell) ? value * LATTICE_BONUS : value;
  };
}
