// The board of Sunken Island (tiles, pawns and artefacts), with the queries and updates that both rule sets use.

import type { Refusal, Seat } from "../../../kernel/game.ts";
import { type Cell, neighbours, type Offset, SIDES } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { Place } from "./places.ts";

export const SIDE = 6;
export const MAX_EXPLORERS = 4;
export const ACTIONS_PER_TURN = 3;
export const ELEMENTS = ["air", "water", "earth", "fire"] as const;

export type Element = (typeof ELEMENTS)[number];
export type Level = "dry" | "flooded" | "sunk";

export interface Tile {
  readonly place: Place;
  readonly level: Level;
  /** The artefact that can be taken here. The field remains after the artefact is taken. */
  readonly artefact?: Element;
}

/** The board, under either rule set. */
export interface Island {
  readonly tiles: readonly Tile[];
  /** Where each seat's explorer stands. */
  readonly pawns: readonly Cell[];
  readonly taken: readonly Element[];
}

/** A tile's cell and name. Events carry both, so that the history can be written without the board. */
export interface TileRef {
  readonly cell: Cell;
  readonly place: Place;
}

export function tileAt({ tiles }: Island, cell: Cell): Tile {
  return must(tiles[cell]);
}

export function tileRefAt(island: Island, cell: Cell): TileRef {
  return { cell, place: tileAt(island, cell).place };
}

export function pawnOf({ pawns }: Island, seat: Seat): Cell {
  return must(pawns[seat]);
}

export function heliportOf({ tiles }: Island): Cell {
  return tiles.findIndex(({ place }) => place === "heliport");
}

export function missingArtefacts({ taken }: Island): Element[] {
  return ELEMENTS.filter((element) => !taken.includes(element));
}

/** The artefact that still lies on a tile. */
export function artefactAt(island: Island, cell: Cell): Element | undefined {
  const { artefact } = tileAt(island, cell);
  return artefact && !island.taken.includes(artefact) ? artefact : undefined;
}

export function withLevel(island: Island, cell: Cell, level: Level): Island {
  return { ...island, tiles: island.tiles.with(cell, { ...tileAt(island, cell), level }) };
}

export function withPawn(island: Island, seat: Seat, cell: Cell): Island {
  return { ...island, pawns: island.pawns.with(seat, cell) };
}

/** The adjacent tiles that are not sunk. */
export function stepsFrom(island: Island, cell: Cell, directions: readonly Offset[] = SIDES): Cell[] {
  return neighbours(SIDE, cell, directions).filter((next) => tileAt(island, next).level !== "sunk");
}

export function dryableFrom(island: Island, cell: Cell, directions: readonly Offset[] = SIDES): Cell[] {
  return [cell, ...neighbours(SIDE, cell, directions)].filter((near) => tileAt(island, near).level === "flooded");
}

/** Returns the refusal for a move to `to`, or undefined if `to` is within `reach`. */
export function refuseStep(island: Island, reach: readonly Cell[], to: Cell): Refusal | undefined {
  if (reach.includes(to)) return undefined;
  return tileAt(island, to).level === "sunk" ? { code: "tile-sunk" } : { code: "too-far-to-move" };
}

export function refuseDrying(island: Island, reach: readonly Cell[], cell: Cell): Refusal | undefined {
  if (reach.includes(cell)) return undefined;
  const { level } = tileAt(island, cell);
  if (level === "sunk") return { code: "tile-sunk" };
  return level === "dry" ? { code: "already-dry" } : { code: "too-far-to-dry" };
}

export function isReadyToLeave(island: Island): boolean {
  const heliport = heliportOf(island);
  return island.taken.length === ELEMENTS.length && island.pawns.every((cell) => cell === heliport);
}
