import * as v from "valibot";
import { columnOf, rowOf } from "../../../kernel/grid.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { berthsOf } from "../rules/layout.ts";
import { type Chart, MAX_SIZE, MIN_SIZE, type Options } from "../rules/options.ts";
import { SHIP_KINDS, SHIP_LENGTH, type Ship } from "../rules/pieces.ts";
import { type Atlas, evenAtlas, makeAtlas } from "./prospects.ts";

/** Older fleets are forgotten, since a player's habits change. */
const FLEETS_KEPT = 20;
/** It starts as if it had seen this many ships placed at random. */
const OPEN_MIND = 10;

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

function recall(memory: unknown): Habits {
  const parsed = v.safeParse(habitsSchema, memory);
  return parsed.success ? parsed.output : { learned: 0, fleets: [] };
}

export function learn(memory: unknown, { size, island }: Options, ships: readonly Ship[]): Habits {
  const { learned, fleets } = recall(memory);
  return { learned: learned + 1, fleets: [...fleets, { size, island, ships: [...ships] }].slice(-FLEETS_KEPT) };
}

export function fleetsLearned(memory: unknown): number {
  return recall(memory).learned;
}

const STANCES = ["along-edge", "touching-edge", "inside"] as const;

export function stanceOf(size: number, { kind, cell, down }: Ship): (typeof STANCES)[number] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  const [line, start] = down ? [column, row] : [row, column];
  if (line === 0 || line === size - 1) return "along-edge";
  return start === 0 || start + SHIP_LENGTH[kind] === size ? "touching-edge" : "inside";
}

/** How much more often than by chance the player takes a stance. It carries over from one size of grid to another. */
function likingFor(stance: string, fleets: Habits["fleets"]): number {
  let seen = 0;
  let expected = 0;
  let count = 0;
  for (const fleet of fleets) {
    const takes = (ship: Ship): boolean => stanceOf(fleet.size, ship) === stance;
    for (const ship of fleet.ships) {
      const berths = berthsOf(fleet, ship.kind);
      seen += Number(takes(ship));
      expected += berths.filter(takes).length / berths.length;
      count++;
    }
  }
  return expected > 0 ? ((count * seen) / expected + OPEN_MIND) / (count + OPEN_MIND) : 1;
}

/** The berths, weighed by this player's stances, and by the very berths that they keep coming back to. */
export function learnedAtlas(memory: unknown, chart: Chart): Atlas {
  const fleets = recall(memory).fleets.slice(-FLEETS_KEPT);
  if (fleets.length === 0) return evenAtlas(chart);
  const likings = new Map(STANCES.map((stance) => [stance, likingFor(stance, fleets)]));
  const past = fleets.flatMap(({ size, ships }) => (size === chart.size ? ships : []));
  return makeAtlas(chart, (ship) => {
    const uses = past.filter(
      ({ kind, cell, down }) =>
        cell === ship.cell && down === ship.down && SHIP_LENGTH[kind] === SHIP_LENGTH[ship.kind],
    ).length;
    const returns = Math.max(0, uses - 1);
    return (likings.get(stanceOf(chart.size, ship)) ?? 1) * (1 + returns ** 3 / 2);
  });
}
