// Where a Naval Battle weapon may be aimed, which cells it covers, and where a trap may be laid.

import type { Refusal } from "../../../kernel/game.ts";
import { allCells, type Cell, makeCellName, neighbours, SIDES, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import { type CellMark, isSunk, type Side } from "./battle.ts";
import { takenCells } from "./layout.ts";
import { type GridOptions, isIsland } from "./options.ts";
import type { Layout, Weapon } from "./pieces.ts";

/** The cells that a weapon covers, its centre first. */
export function footprint(size: number, weapon: Weapon, centre: Cell): Cell[] {
  if (weapon === "missile") return [centre];
  return [centre, ...neighbours(size, centre, weapon === "bomb" ? SIDES : SIDES_AND_CORNERS)];
}

/**
 * Returns the refusal for aiming a weapon at a cell, if any. It uses only public information, so a screen or a bot can
 * call it before firing.
 */
export function refuseAim(
  grid: GridOptions,
  marks: readonly CellMark[],
  weapon: Weapon,
  aimed: Cell,
): Refusal | undefined {
  if (aimed >= marks.length) return { code: "off-grid" };
  const cell = makeCellName(grid.size, aimed);
  if (weapon === "sonar") return isIsland(grid, aimed) ? { code: "sonar-on-island", cell } : undefined;
  const cells = footprint(grid.size, weapon, aimed);
  if (weapon === "bomb" && cells.some((part) => isIsland(grid, part))) return { code: "bomb-on-island", cell };
  if (cells.some((part) => marks[part] === "unknown")) return undefined;
  return { code: weapon === "bomb" ? "bomb-wasted" : "already-resolved", cell };
}

/** How many missiles a salvo has: one for each of the shooter's ships afloat, if that many cells are left to try. */
export function salvoSize(own: Pick<Side, "ships" | "marks">, target: Pick<Side, "marks">): number {
  const afloat = own.ships.filter((ship) => !isSunk(own, ship)).length;
  return Math.min(afloat, target.marks.filter((mark) => mark === "unknown").length);
}

/** Where the owner of a grid may lay a trap found on the island. */
export function trapCells(grid: GridOptions, side: Layout & Pick<Side, "marks">): Cell[] {
  const taken = takenCells(grid.size, side);
  return allCells(grid.size).filter(
    (cell) => side.marks[cell] === "unknown" && !taken.has(cell) && !isIsland(grid, cell),
  );
}
