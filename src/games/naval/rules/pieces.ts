// Naval Battle's pieces: the kinds of ship, weapon and trap, and how a placed piece is described.

import type { Cell } from "../../../kernel/grid.ts";

export const SHIP_KINDS = ["carrier", "cruiser", "destroyer", "submarine", "torpedoBoat"] as const;
export type ShipKind = (typeof SHIP_KINDS)[number];

export const SHIP_LENGTH: Readonly<Record<ShipKind, number>> = {
  carrier: 5,
  cruiser: 4,
  destroyer: 3,
  submarine: 3,
  torpedoBoat: 2,
};

export const WEAPONS = ["missile", "bomb", "sonar"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const ITEM_KINDS = ["bomb", "sonar", "blackHole", "tornado"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];
export type Trap = "blackHole" | "tornado";

/** A placed ship. `cell` is its top left cell, and `down` is true if it lies vertically. */
export interface Ship {
  readonly kind: ShipKind;
  readonly cell: Cell;
  readonly down: boolean;
}

/** A trap at sea, or anything hidden on the island. */
export interface Item {
  readonly kind: ItemKind;
  readonly cell: Cell;
}

export interface Layout {
  readonly ships: readonly Ship[];
  readonly items: readonly Item[];
}

export function isTrap(kind: ItemKind): kind is Trap {
  return kind === "blackHole" || kind === "tornado";
}

export function cellsOf(size: number, { kind, cell, down }: Ship): Cell[] {
  return Array.from({ length: SHIP_LENGTH[kind] }, (_, step) => cell + step * (down ? size : 1));
}
