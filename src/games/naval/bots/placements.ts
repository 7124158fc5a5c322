// The places where each of the opponent's ships could still lie, given the shots so far. Input to `ship-chances.ts`.

import { type Cell, columnOf, neighbours, rowOf, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import { placementsOf } from "../rules/layout.ts";
import { fleetOf, type GridOptions, type Options } from "../rules/options.ts";
import { cellsOf, SHIP_LENGTH, type Ship, type ShipKind } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";

/** What a shooter knows of a grid. */
export type Target = Pick<SideView, "marks" | "ships" | "echoes">;

/** A place where a ship may lie. `weight` is its likelihood before any shot, relative to the other placements. */
export interface Placement {
  readonly ship: Ship;
  readonly cells: readonly Cell[];
  readonly weight: number;
  /** Bit masks of the rows and the columns that the ship lies in. */
  readonly rows: number;
  readonly columns: number;
}

export function overlaps(a: Placement, b: Placement): boolean {
  return (a.rows & b.rows) !== 0 && (a.columns & b.columns) !== 0;
}

/** Returns every placement of a kind of ship on an empty grid, with its weight. */
export type PlacementPrior = (kind: ShipKind) => readonly Placement[];

/** The ships of one length that are still afloat, and the placements that the shots have not ruled out. */
export interface ShipGroup {
  readonly length: number;
  readonly ships: number;
  /** The placements that lie only on unresolved cells. */
  readonly clear: readonly Placement[];
  /** The placements that cover an open hit. */
  readonly overHits: readonly Placement[];
}

export function makePrior(grid: GridOptions, weigh: (ship: Ship) => number): PlacementPrior {
  const cache: Partial<Record<ShipKind, Placement[]>> = {};
  return (kind) => {
    cache[kind] ??= placementsOf(grid, kind).map((ship) => {
      const cells = cellsOf(grid.size, ship);
      const bitsOf = (lineOf: typeof rowOf): number =>
        cells.reduce((bits, cell) => bits | (1 << lineOf(grid.size, cell)), 0);
      return { ship, cells, weight: weigh(ship), rows: bitsOf(rowOf), columns: bitsOf(columnOf) };
    });
    return cache[kind];
  };
}

const uniformPriors = new Map<string, PlacementPrior>();

/** The prior in which all placements are equally likely. */
export function uniformPrior(grid: GridOptions): PlacementPrior {
  const key = `${grid.size}/${grid.island}`;
  const prior = uniformPriors.get(key) ?? makePrior(grid, () => 1);
  uniformPriors.set(key, prior);
  return prior;
}

/**
 * The code of a cell that no ship can cover. It exceeds any ship's length, so one sum over a placement tells both its
 * hits and whether it is blocked.
 */
const BLOCKED = 8;

export function shipGroupsOf(options: Options, target: Target, prior: PlacementPrior): ShipGroup[] {
  const afloat = fleetOf(options);
  for (const { kind, cell } of target.ships) if (target.marks[cell] === "sunk") afloat.splice(afloat.indexOf(kind), 1);
  const cellCodes = target.marks.map((mark): number => (mark === "unknown" ? 0 : mark === "hit" ? 1 : BLOCKED));
  // Where ships are apart, a hit that a ship touches must be one of its own cells.
  const hits = options.apart ? [...target.marks.keys()].filter((cell) => target.marks[cell] === "hit") : [];
  const nearHits = hits.map((hit) => ({ hit, near: neighbours(options.size, hit, SIDES_AND_CORNERS) }));
  const touchesHit = ({ cells }: Placement): boolean =>
    nearHits.some(({ hit, near }) => !cells.includes(hit) && cells.some((cell) => near.includes(cell)));
  const kindByLength = new Map(afloat.map((kind) => [SHIP_LENGTH[kind], kind]));
  return [...kindByLength].map(([length, kind]) => {
    const clear: Placement[] = [];
    const overHits: Placement[] = [];
    for (const placement of prior(kind)) {
      let sum = 0;
      for (const cell of placement.cells) sum += cellCodes[cell] ?? 0;
      if (sum < length && touchesHit(placement)) continue;
      if (sum === 0) clear.push(placement);
      // A ship hit on every cell would have sunk.
      else if (sum < length) overHits.push(placement);
    }
    return { length, ships: afloat.filter((other) => SHIP_LENGTH[other] === length).length, clear, overHits };
  });
}
