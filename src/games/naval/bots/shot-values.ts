// How the expert Naval Battle bot scores its shots. The constants were tuned on random fleets.

import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { ShipGroup, Target } from "./placements.ts";
import { densityOf, densityOfOthers, expectedOverlaps, type ShipDensity } from "./ship-density.ts";

/**
 * Placements of the shortest ship count extra: long ships are found on the way, so the shortest decides how long a
 * match lasts.
 */
const SHORTEST_BONUS = 2.5;
/** Shots that keep to one lattice leave no gap that needs a shot of its own. */
const LATTICE_BONUS = 1.2;
/** Ships cannot overlap, so a placement is less likely where the others probably lie. */
const OVERLAP_PENALTY = 0.4;
/** A placement counts for up to this much less if few others cross it. Shots in open water come first, and narrow gaps last. */
const NARROW_GAP_PENALTY = 0.45;
/** While a damaged ship is being sunk, what a shot gains by also searching for the shortest ship. */
const SEARCH_BONUS = 3.5;
/** The cap on that gain. It is under 1, so that no shot is preferred to a certain hit. */
const MAX_SEARCH_VALUE = 0.9;

/**
 * A lattice is a set of diagonals, `spacing` apart, which crosses every placement. Returns a test for the lattice with
 * the fewest cells left to try.
 */
function cheapestLattice(size: number, spacing: number, crossings: Float64Array): (cell: Cell) => boolean {
  const rising = (cell: Cell): number => (rowOf(size, cell) + columnOf(size, cell)) % spacing;
  const falling = (cell: Cell): number => spacing + ((rowOf(size, cell) + size - columnOf(size, cell)) % spacing);
  const costs = Array<number>(2 * spacing).fill(0);
  crossings.forEach((weight, cell) => {
    if (weight > 0) for (const lattice of [rising(cell), falling(cell)]) costs[lattice] = (costs[lattice] ?? 0) + 1;
  });
  const cheapest = costs.indexOf(Math.min(...costs));
  return (cell) => rising(cell) === cheapest || falling(cell) === cheapest;
}

/** For each cell, the chance that one ship of a group covers it, with the penalties above. */
function adjustedDensity(own: ShipDensity, all: readonly ShipDensity[]): Float64Array {
  const { clear, length } = own.group;
  const others = densityOfOthers(all, own);
  const adjusted = new Float64Array(own.cells.length);
  let total = 0;
  for (const placement of clear) {
    const room = Math.max(0.01, 1 - OVERLAP_PENALTY * expectedOverlaps(placement, others));
    const weight = placement.weight * room * room;
    let densest = 0;
    for (const cell of placement.cells) densest = Math.max(densest, own.cells[cell] ?? 0);
    // In open water, a cell is crossed by twice as many placements as the ship has cells.
    const openness = Math.min(1, (densest * clear.length) / (2 * length));
    const value = weight * (1 - NARROW_GAP_PENALTY * (1 - openness));
    for (const cell of placement.cells) adjusted[cell] = (adjusted[cell] ?? 0) + value;
    total += weight;
  }
  // The total is 0 when the misses that a salvo assumes leave no placement.
  for (let cell = 0; total > 0 && cell < adjusted.length; cell++) adjusted[cell] = (adjusted[cell] ?? 0) / total;
  return adjusted;
}

const shortestOf = (groups: readonly ShipGroup[]): ShipGroup => groups.reduce((a, b) => (b.length < a.length ? b : a));

/** The value of each shot while no damaged ship is afloat: its chance of a hit, and how much it shortens the hunt. */
function huntValue(
  size: number,
  { echoes }: Target,
  groups: readonly ShipGroup[],
  chances: readonly number[],
): ShotValue {
  const shortest = shortestOf(groups);
  const densities = groups.map((group) => densityOf(group, chances.length));
  const values = new Float64Array(chances.length);
  const chancesWithoutSonar = new Float64Array(chances.length);
  for (const density of densities) {
    const { ships } = density.group;
    const weight = ships + (density.group === shortest ? SHORTEST_BONUS : 0);
    const adjusted = adjustedDensity(density, densities);
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = (values[cell] ?? 0) + weight * (adjusted[cell] ?? 0);
      chancesWithoutSonar[cell] = (chancesWithoutSonar[cell] ?? 0) + ships * (density.cells[cell] ?? 0);
    }
  }
  const isOnLattice = cheapestLattice(size, shortest.length, must(densities[groups.indexOf(shortest)]).cells);
  return (cell) => {
    // Only `chances` knows what the sonars have heard.
    const bySonar = echoes.length > 0 ? (chances[cell] ?? 0) / (chancesWithoutSonar[cell] || 1) : 1;
    return (values[cell] ?? 0) * bySonar * (isOnLattice(cell) ? LATTICE_BONUS : 1);
  };
}

/** The value of each shot while a damaged ship is afloat: its chance of a hit, and what a miss would rule out. */
function sinkValue(groups: readonly ShipGroup[], chances: readonly number[]): ShotValue {
  const afloat = groups.reduce((sum, { ships }) => sum + ships, 0);
  const shortest = densityOf(shortestOf(groups), chances.length).cells;
  const bonus = (SEARCH_BONUS * (afloat - 1)) / afloat;
  return (cell) => {
    const chance = chances[cell] ?? 0;
    // The density is capped by the chance, since a sonar may have ruled the cell out.
    return chance + (1 - chance) * Math.min(MAX_SEARCH_VALUE, bonus * Math.min(chance, shortest[cell] ?? 0));
  };
}

type ShotValue = (cell: Cell) => number;

export function shotValue(
  size: number,
  target: Target,
  groups: readonly ShipGroup[],
  chances: readonly number[],
): ShotValue {
  return target.marks.includes("hit") ? sinkValue(groups, chances) : huntValue(size, target, groups, chances);
}
