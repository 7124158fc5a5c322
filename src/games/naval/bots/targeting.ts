// Helpers that the medium and expert Naval Battle bots use to aim bombs and sonars, and to decide on searching the
// island.

import { allCells, type Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { footprint, refuseAim } from "../rules/aim.ts";
import type { Shot } from "../rules/moves.ts";
import { isIsland, type Options } from "../rules/options.ts";
import { ITEM_KINDS, type ItemKind } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";
import { bestOf } from "./strategy.ts";

/** The cells that have not been resolved yet, split into sea and island. */
export function openCells(options: Options, { marks }: SideView): { sea: Cell[]; island: Cell[] } {
  const sea: Cell[] = [];
  const island: Cell[] = [];
  marks.forEach((mark, cell) => {
    if (mark === "unknown") (isIsland(options, cell) ? island : sea).push(cell);
  });
  return { sea, island };
}

/**
 * Aims a bomb or a sonar where its cells have the highest total value. Returns undefined unless that total exceeds
 * `atLeast`.
 */
export function aimAreaWeapon(
  options: Options,
  target: SideView,
  type: "bomb" | "sonar",
  value: (cell: Cell) => number,
  atLeast: number,
  chance: Chance,
): Shot | undefined {
  const scanned = new Set(
    type === "sonar" ? target.echoes.flatMap(({ cell }) => footprint(options.size, type, cell)) : [],
  );
  const score = (centre: Cell): number =>
    footprint(options.size, type, centre).reduce((sum, cell) => sum + (scanned.has(cell) ? 0 : value(cell)), 0);
  const centres = allCells(options.size).filter((cell) => !refuseAim(options, target.marks, type, cell));
  if (centres.length === 0) return undefined;
  const cell = bestOf(centres, score, chance);
  return score(cell) > atLeast ? { type, cell } : undefined;
}

/** The average value of one more search of the island, given a value for each kind of item. */
export function islandSearchValue(
  options: Options,
  target: SideView,
  value: Readonly<Record<ItemKind, number>>,
): number {
  const { island } = openCells(options, target);
  if (island.length === 0) return 0;
  const found = target.items.filter(({ cell }) => target.marks[cell] === "searched");
  const buried = (kind: ItemKind): number => options[kind] - found.filter((item) => item.kind === kind).length;
  return ITEM_KINDS.reduce((sum, kind) => sum + buried(kind) * value[kind], 0) / island.length;
}
