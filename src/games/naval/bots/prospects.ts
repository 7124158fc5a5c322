import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { berthsOf } from "../rules/layout.ts";
import { type Chart, fleetOf, type Options } from "../rules/options.ts";
import { cellsOf, SHIP_LENGTH, type Ship, type ShipKind } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";

/** What a shooter knows of a grid. */
export type Target = Pick<SideView, "marks" | "ships" | "echoes">;

/** A place where a ship may lie, and how likely it is before any shot, beside the other places. */
export interface Berth {
  readonly ship: Ship;
  readonly cells: readonly Cell[];
  readonly weight: number;
  /** One bit for each row, and for each column, that it lies in. */
  readonly rows: number;
  readonly columns: number;
}

export function clash(a: Berth, b: Berth): boolean {
  return (a.rows & b.rows) !== 0 && (a.columns & b.columns) !== 0;
}

export type Atlas = (kind: ShipKind) => readonly Berth[];

/** The ships of one length that are still afloat, and the berths that the shots have left them. */
export interface Squadron {
  readonly length: number;
  readonly ships: number;
  /** Berths on unresolved cells alone. */
  readonly clear: readonly Berth[];
  /** Berths that cover an open hit. */
  readonly struck: readonly Berth[];
}

export function makeAtlas(chart: Chart, weigh: (ship: Ship) => number): Atlas {
  const known: Partial<Record<ShipKind, Berth[]>> = {};
  return (kind) => {
    known[kind] ??= berthsOf(chart, kind).map((ship) => {
      const cells = cellsOf(chart.size, ship);
      const bitsOf = (lineOf: typeof rowOf): number =>
        cells.reduce((bits, cell) => bits | (1 << lineOf(chart.size, cell)), 0);
      return { ship, cells, weight: weigh(ship), rows: bitsOf(rowOf), columns: bitsOf(columnOf) };
    });
    return known[kind];
  };
}

const evenAtlases = new Map<string, Atlas>();

/** Every berth is as likely as any other. */
export function evenAtlas(chart: Chart): Atlas {
  const key = `${chart.size}/${chart.island}`;
  const atlas = evenAtlases.get(key) ?? makeAtlas(chart, () => 1);
  evenAtlases.set(key, atlas);
  return atlas;
}

/** More than any ship's length, so that one sum over a berth tells both its hits and whether it is barred. */
const BARRED = 8;

export function squadronsOf(options: Options, target: Target, atlas: Atlas): Squadron[] {
  const afloat = fleetOf(options);
  for (const { kind, cell } of target.ships) if (target.marks[cell] === "sunk") afloat.splice(afloat.indexOf(kind), 1);
  const tolls = target.marks.map((mark): number => (mark === "unknown" ? 0 : mark === "hit" ? 1 : BARRED));
  const kindByLength = new Map(afloat.map((kind) => [SHIP_LENGTH[kind], kind]));
  return [...kindByLength].map(([length, kind]) => {
    const clear: Berth[] = [];
    const struck: Berth[] = [];
    for (const berth of atlas(kind)) {
      let toll = 0;
      for (const cell of berth.cells) toll += tolls[cell] ?? 0;
      if (toll === 0) clear.push(berth);
      // A ship hit on every cell would have sunk.
      else if (toll < length) struck.push(berth);
    }
    return { length, ships: afloat.filter((other) => SHIP_LENGTH[other] === length).length, clear, struck };
  });
}
