// Checks a player's layout of ships and items on the grid, and draws random layouts.

import type { Refusal } from "../../../kernel/game.ts";
import { allCells, type Cell, columnOf, neighbours, rowOf, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { fleetOf, type GridOptions, isIsland, itemsOf, type Options } from "./options.ts";
import { cellsOf, type Item, type Layout, SHIP_LENGTH, type Ship, type ShipKind } from "./pieces.ts";

export function takenCells(size: number, { ships, items }: Layout): Set<Cell> {
  return new Set([...ships.flatMap((ship) => cellsOf(size, ship)), ...items.map((item) => item.cell)]);
}

/** The cells that touch a ship, by a side or a corner. */
export function cellsAround(size: number, ship: Ship): Cell[] {
  const hull = cellsOf(size, ship);
  const near = new Set(hull.flatMap((cell) => neighbours(size, cell, SIDES_AND_CORNERS)));
  return [...near].filter((cell) => !hull.includes(cell));
}

/** Returns a refusal if ships must be apart, and `ship` touches one of the `others`. */
export function refuseTouching({ size, apart }: Options, ship: Ship, others: readonly Ship[]): Refusal | undefined {
  if (!apart) return undefined;
  const taken = takenCells(size, { ships: others, items: [] });
  return cellsAround(size, ship).some((cell) => taken.has(cell)) ? { code: "ships-touch" } : undefined;
}

export function refuseShip(grid: GridOptions, ship: Ship, taken: ReadonlySet<Cell>): Refusal | undefined {
  const { size } = grid;
  const start = ship.down ? rowOf(size, ship.cell) : columnOf(size, ship.cell);
  if (ship.cell >= size * size || start + SHIP_LENGTH[ship.kind] > size) return { code: "off-grid" };
  const cells = cellsOf(size, ship);
  if (cells.some((cell) => isIsland(grid, cell))) return { code: "ship-on-island" };
  return cells.some((cell) => taken.has(cell)) ? { code: "overlap" } : undefined;
}

export function refuseItem(grid: GridOptions, cell: Cell, taken: ReadonlySet<Cell>): Refusal | undefined {
  if (cell >= grid.size * grid.size) return { code: "off-grid" };
  if (grid.island && !isIsland(grid, cell)) return { code: "hide-on-island" };
  return taken.has(cell) ? { code: "overlap" } : undefined;
}

function sameKinds(pieces: readonly { readonly kind: string }[], kinds: readonly string[]): boolean {
  return (
    pieces
      .map((piece) => piece.kind)
      .sort()
      .join() === [...kinds].sort().join()
  );
}

export function refuseLayout(options: Options, { ships, items }: Layout): Refusal | undefined {
  if (!sameKinds(ships, fleetOf(options)) || !sameKinds(items, itemsOf(options))) return { code: "wrong-pieces" };
  const taken = new Set<Cell>();
  for (const [index, ship] of ships.entries()) {
    const refusal = refuseShip(options, ship, taken) ?? refuseTouching(options, ship, ships.slice(0, index));
    if (refusal) return refusal;
    for (const cell of cellsOf(options.size, ship)) taken.add(cell);
  }
  for (const { cell } of items) {
    const refusal = refuseItem(options, cell, taken);
    if (refusal) return refusal;
    taken.add(cell);
  }
  return undefined;
}

const placementsCache = new Map<string, readonly Ship[]>();

/** Every place where a ship could lie on an empty grid. */
export function placementsOf(grid: GridOptions, kind: ShipKind): readonly Ship[] {
  const key = `${grid.size}/${grid.island}/${kind}`;
  const placements =
    placementsCache.get(key) ??
    allCells(grid.size)
      .flatMap((cell) => [false, true].map((down) => ({ kind, cell, down })))
      .filter((ship) => !refuseShip(grid, ship, new Set()));
  placementsCache.set(key, placements);
  return placements;
}

/** Every place where one more ship could lie beside `others`. */
export function freePlacements(options: Options, kind: ShipKind, others: readonly Ship[]): Ship[] {
  const { size, apart } = options;
  const blocked = new Set(
    others.flatMap((ship) => [...cellsOf(size, ship), ...(apart ? cellsAround(size, ship) : [])]),
  );
  return placementsOf(options, kind).filter((ship) => !cellsOf(size, ship).some((cell) => blocked.has(cell)));
}

/** Draws each ship among the places that are left, since few whole fleets drawn at once would have no ships touching. */
function randomShipsApart(options: Options, chance: Chance): Ship[] {
  const ships: Ship[] = [];
  for (const kind of fleetOf(options)) {
    const free = freePlacements(options, kind, ships);
    if (free.length === 0) return randomShipsApart(options, chance);
    ships.push(chance.pick(free));
  }
  return ships;
}

/**
 * Draws a random fleet. Redrawing all of it after an overlap makes every legal fleet equally likely, and `fleetCap`
 * keeps the attempts few.
 */
export function randomShips(options: Options, chance: Chance): Ship[] {
  if (options.apart) return randomShipsApart(options, chance);
  const choices = fleetOf(options).map((kind) => placementsOf(options, kind));
  for (;;) {
    const ships = choices.map((placements) => chance.pick(placements));
    const taken = new Set<Cell>();
    const isNew = (cell: Cell): boolean => taken.size < taken.add(cell).size;
    if (ships.every((ship) => cellsOf(options.size, ship).every(isNew))) return ships;
  }
}

function randomItems(options: Options, ships: readonly Ship[], chance: Chance): Item[] {
  const taken = takenCells(options.size, { ships, items: [] });
  const free = allCells(options.size).filter((cell) => !refuseItem(options, cell, taken));
  const kinds = itemsOf(options);
  return chance.sample(free, kinds.length).map((cell, index) => ({ kind: must(kinds[index]), cell }));
}

export function randomLayout(options: Options, chance: Chance): Layout {
  const ships = randomShips(options, chance);
  return { ships, items: randomItems(options, ships, chance) };
}
