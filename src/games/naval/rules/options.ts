// The options of a Naval Battle match (grid size, island, number of each piece), their limits, and what follows from
// them.

import * as v from "valibot";
import type { Refusal } from "../../../kernel/game.ts";
import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { ITEM_KINDS, type ItemKind, isTrap, SHIP_KINDS, SHIP_LENGTH, type ShipKind } from "./pieces.ts";

export const MODES = ["battle", "practice"] as const;
export const MIN_SIZE = 6;
export const MAX_SIZE = 10;
export const MAX_OF_A_KIND = 3;
export const ISLAND_SIDE = 4;
export const HOUSE_RULES = ["again", "apart", "salvo"] as const;
const CLASSIC_FLEET_CELLS = 17;
/** The share of the sea that ships kept apart may take with their margins. Above it, a fleet gets hard to place. */
const MAX_SHARE_APART = 0.6;

const count = v.optional(wholeNumber(0, MAX_OF_A_KIND), 1);

export const optionsSchema = v.strictObject({
  mode: v.optional(v.picklist(MODES), "battle"),
  size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), MAX_SIZE),
  island: v.optional(v.boolean(), false),
  ...v.entriesFromList([...SHIP_KINDS, ...ITEM_KINDS], count),
  // The house rules have no default, so that the record of a match without them still opens in an earlier release.
  /** A hit earns another turn. */
  again: v.optional(v.boolean()),
  /** Ships may not touch, even by a corner, and the water round a wreck is marked. */
  apart: v.optional(v.boolean()),
  /** A turn is one missile for each of the player's ships afloat. */
  salvo: v.optional(v.boolean()),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;
/** The options that decide the shape of the grid. */
export type GridOptions = Pick<Options, "size" | "island">;

/**
 * Returns the options that really apply: practice has missiles only, one at a time, and no island. The state and its
 * views hold these.
 */
export function effectiveOptions(options: Options): Options {
  if (options.mode === "battle") return options;
  const { again: _again, salvo: _salvo, ...others } = options;
  return { ...others, island: false, bomb: 0, sonar: 0, blackHole: 0, tornado: 0 };
}

/** The row and the column at which the island starts. */
export function islandStart(size: number): number {
  return Math.floor((size - ISLAND_SIDE) / 2);
}

export function isIsland({ size, island }: GridOptions, cell: Cell): boolean {
  if (!island) return false;
  const start = islandStart(size);
  const within = (line: number): boolean => line >= start && line < start + ISLAND_SIDE;
  return within(rowOf(size, cell)) && within(columnOf(size, cell));
}

export function fleetOf(options: Options): ShipKind[] {
  return SHIP_KINDS.flatMap((kind) => Array<ShipKind>(options[kind]).fill(kind));
}

/** What a player places besides ships: traps, and with the island weapons too. */
export function itemsOf(options: Options): ItemKind[] {
  return ITEM_KINDS.filter((kind) => options.island || isTrap(kind)).flatMap((kind) =>
    Array<ItemKind>(options[kind]).fill(kind),
  );
}

export function fleetCells(options: Options): number {
  return fleetOf(options).reduce((cells, kind) => cells + SHIP_LENGTH[kind], 0);
}

/** The most cells that a fleet may cover: 35% of the sea, but never less than the classic fleet. */
export function fleetCap({ size, island }: GridOptions): number {
  const seaCells = size * size - (island ? ISLAND_SIDE * ISLAND_SIDE : 0);
  return Math.max(CLASSIC_FLEET_CELLS, Math.floor((35 * seaCells) / 100));
}

/** Counts each ship with a margin below it and to its right, on a grid that has the same margin. */
function fitsApart(options: Options): boolean {
  const needed = 2 * (fleetCells(options) + fleetOf(options).length);
  return needed <= MAX_SHARE_APART * ((options.size + 1) ** 2 - (options.island ? ISLAND_SIDE ** 2 : 0));
}

export function checkOptions(chosen: Options): Refusal | undefined {
  const options = effectiveOptions(chosen);
  const cells = fleetCells(options);
  const cap = fleetCap(options);
  if (options.island && options.size === MIN_SIZE) return { code: "island-too-big" };
  if (cells === 0) return { code: "no-ship" };
  if (cells > cap) return { code: "fleet-over-cap", cells, cap };
  if (options.apart && !fitsApart(options)) return { code: "no-room-apart" };
  if (options.salvo && options.again) return { code: "salvo-with-again" };
  return options.salvo && options.island ? { code: "salvo-with-island" } : undefined;
}
