import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { placementsOf } from "../rules/layout.ts";
import { fleetOf, type GridOptions, type Options } from "../rules/options.ts";
import { cellsOf, SHIP_LENGTH, type Ship, type ShipKind } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";

/** What a shooter knows of a grid. */
export type Target = Pick<SideView, "marks" | "ships" | "echoes">;

/** A place where a ship may lie, and how likely it is before any shot, beside the other places. */
export interface Placement {
  readonly ship: Ship;
  readonly cells: readonly Cell[];
  readonly weight: number;
  /** One bit for each row, and for each column, that it lies in. */
  readonly rows: number;
  readonly columns: number;
}

export function overlaps(a: Placement, b: Placement): boolean {
  return (a.rows & b.rows) !== 0 && (a.columns & b.columns) !== 0;
}

export type PlacementPrior = (kind: ShipKind) => readonly Placement[];

/** The ships of one length that are still afloat, and the berths that the shots have left them. */
export interface ShipGroup {
  readonly length: number;
  readonly ships: number;
  /** Berths on unresolved cells alone. */
  readonly clear: readonly Placement[];
  /** Berths that cover an open hit. */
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

/** Every berth is as likely as any other. */
export function uniformPrior(grid: GridOptions): PlacementPrior {
  const key = `${grid.size}/${grid.island}`;
  const prior = uniformPriors.get(key) ?? makePrior(grid, () => 1);
  uniformPriors.set(key, prior);
  return prior;
}

/** More than any ship's length, so that one sum over a berth tells both its hits and whether it is barred. */
const BLOCKED = 8;

export function shipGroupsOf(options: Options, target: Target, prior: PlacementPrior): ShipGroup[] {
  const afloat = fleetOf(options);
  for (const { kind, cell } of target.ships) if (target.marks[cell] === "sunk") afloat.splice(afloat.indexOf(kind), 1);
  const cellCodes = target.marks.map((mark): number => (mark === "unknown" ? 0 : mark === "hit" ? 1 : BLOCKED));
  const kindByLength = new Map(afloat.map((kind) => [SHIP_LENGTH[kind], kind]));
  return [...kindByLength].map(([length, kind]) => {
    const clear: Placement[] = [];
    const overHits: Placement[] = [];
    for (const placement of prior(kind)) {
      let sum = 0;
      for (const cell of placement.cells) sum += cellCodes[cell] ?? 0;
      if (sum === 0) clear.push(placement);
      // A ship hit on every cell would have sunk.
      else if (sum < length) overHits.push(placement);
    }
    return { length, ships: afloat.filter((other) => SHIP_LENGTH[other] === length).length, clear, overHits };
  });
}
