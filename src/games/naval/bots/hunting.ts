import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import type { ShipGroup } from "./placements.ts";

/** Long ships turn up on the way, so a game lasts as long as the hunt for the shortest: its berths count for more. */
const SHORTEST_BONUS = 2;
/** Shots that keep to one lattice leave no gap that needs a shot of its own. */
const LATTICE_BONUS = 1.12;

/** Of the sets of diagonals, `spacing` apart, that cross every berth, the one with the fewest cells left to try. */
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

/** What a shot is worth while no hit is open: its chance, and what it does for the rest of the hunt. */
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
    const value = chance + SHORTEST_BONUS * Math.min(chance, (crossings[cell] ?? 0) / totalWeight);
    return isOnLattice(cell) ? value * LATTICE_BONUS : value;
  };
}
