// The expert bot's memory of where a player has placed past fleets, and the prior over placements that it derives.

import * as v from "valibot";
import { columnOf, rowOf } from "../../../kernel/grid.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { placementsOf } from "../rules/layout.ts";
import { type GridOptions, MAX_SIZE, MIN_SIZE, type Options } from "../rules/options.ts";
import { SHIP_KINDS, SHIP_LENGTH, type Ship } from "../rules/pieces.ts";
import { makePrior, type PlacementPrior, uniformPrior } from "./placements.ts";

/** Older fleets are forgotten, since a player's habits change. */
const FLEETS_KEPT = 20;
/** Smoothing: the bot starts as if it had seen this many ships placed at random. */
const PRIOR_SHIPS = 10;

const shipSchema = v.object({
  kind: v.picklist(SHIP_KINDS),
  cell: wholeNumber(0, MAX_SIZE * MAX_SIZE - 1),
  down: v.boolean(),
});
const fleetSchema = v.object({
  size: wholeNumber(MIN_SIZE, MAX_SIZE),
  island: v.boolean(),
  ships: v.array(shipSchema),
});
const habitsSchema = v.object({ learned: wholeNumber(0, Number.MAX_SAFE_INTEGER), fleets: v.array(fleetSchema) });

export type Habits = v.InferOutput<typeof habitsSchema>;

function parseHabits(memory: unknown): Habits {
  const parsed = v.safeParse(habitsSchema, memory);
  return parsed.success ? parsed.output : { learned: 0, fleets: [] };
}

/** Returns the memory with one more fleet added. */
export function learn(memory: unknown, { size, island }: Options, ships: readonly Ship[]): Habits {
  const { learned, fleets } = parseHabits(memory);
  return { learned: learned + 1, fleets: [...fleets, { size, island, ships: [...ships] }].slice(-FLEETS_KEPT) };
}

export function fleetsLearned(memory: unknown): number {
  return parseHabits(memory).learned;
}

const EDGE_RELATIONS = ["along-edge", "touching-edge", "inside"] as const;

export function edgeRelationOf(size: number, { kind, cell, down }: Ship): (typeof EDGE_RELATIONS)[number] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  const [line, start] = down ? [column, row] : [row, column];
  if (line === 0 || line === size - 1) return "along-edge";
  return start === 0 || start + SHIP_LENGTH[kind] === size ? "touching-edge" : "inside";
}

/**
 * How much more often than by chance the player's ships have this relation to the edge. It carries over between grid
 * sizes.
 */
function preferenceFor(relation: string, fleets: Habits["fleets"]): number {
  let seen = 0;
  let expected = 0;
  let count = 0;
  for (const fleet of fleets) {
    const hasRelation = (ship: Ship): boolean => edgeRelationOf(fleet.size, ship) === relation;
    for (const ship of fleet.ships) {
      const placements = placementsOf(fleet, ship.kind);
      seen += Number(hasRelation(ship));
      expected += placements.filter(hasRelation).length / placements.length;
      count++;
    }
  }
  return expected > 0 ? ((count * seen) / expected + PRIOR_SHIPS) / (count + PRIOR_SHIPS) : 1;
}

/**
 * Weights each placement by the player's preference for edges, and by how often they have reused that exact placement.
 */
export function learnedPrior(memory: unknown, grid: GridOptions): PlacementPrior {
  const fleets = parseHabits(memory).fleets.slice(-FLEETS_KEPT);
  if (fleets.length === 0) return uniformPrior(grid);
  const preferences = new Map(EDGE_RELATIONS.map((relation) => [relation, preferenceFor(relation, fleets)]));
  const past = fleets.flatMap(({ size, ships }) => (size === grid.size ? ships : []));
  return makePrior(grid, (ship) => {
    const uses = past.filter(
      ({ kind, cell, down }) =>
        cell === ship.cell && down === ship.down && SHIP_LENGTH[kind] === SHIP_LENGTH[ship.kind],
    ).length;
    const repeats = Math.max(0, uses - 1);
    return (preferences.get(edgeRelationOf(grid.size, ship)) ?? 1) * (1 + repeats ** 3 / 2);
  });
}
