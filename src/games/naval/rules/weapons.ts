import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { footprint } from "./aim.ts";
import { type Battle, type Effect, type Mark, opponentOf, type Side, sideOf, withSide } from "./battle.ts";
import { isIsland } from "./options.ts";
import { cellsOf, type ItemKind, isTrap, type Ship, type Weapon } from "./pieces.ts";

const TORNADO_ATTACKS = 3;

/** A battle in the middle of an attack, with what the attack has done so far. */
export interface Blow {
  readonly battle: Battle;
  readonly effects: readonly Effect[];
}

function itemAt(side: Side, cell: Cell): ItemKind | undefined {
  return side.items.find((item) => item.cell === cell)?.kind;
}

function shipAt(size: number, side: Side, cell: Cell): Ship | undefined {
  return side.ships.find((ship) => cellsOf(size, ship).includes(cell));
}

function noted({ battle, effects }: Blow, effect: Effect): Blow {
  return { battle, effects: [...effects, effect] };
}

function changed(blow: Blow, seat: Seat, changes: Partial<Side>): Blow {
  return { ...blow, battle: withSide(blow.battle, seat, changes) };
}

function resolved(blow: Blow, effect: Effect, mark: Mark, cells: readonly Cell[] = [effect.cell]): Blow {
  const marks = sideOf(blow.battle, effect.owner).marks.map((old, cell) => (cells.includes(cell) ? mark : old));
  return noted(changed(blow, effect.owner, { marks }), effect);
}

/** Damage alone: it springs no trap, and leaves a trap's cell unresolved. */
function damage(blow: Blow, owner: Seat, cell: Cell): Blow {
  const { size } = blow.battle.options;
  const side = sideOf(blow.battle, owner);
  if (side.marks[cell] !== "unknown" || itemAt(side, cell)) return noted(blow, { type: "nothing", owner, cell });
  const ship = shipAt(size, side, cell);
  if (!ship) return resolved(blow, { type: "miss", owner, cell }, "miss");
  const hull = cellsOf(size, ship);
  const sinks = hull.every((part) => part === cell || side.marks[part] === "hit");
  if (sinks) return resolved(blow, { type: "sunk", owner, cell, ship }, "sunk", hull);
  return resolved(blow, { type: "hit", owner, cell }, "hit");
}

function armedTrapAt(side: Side, cell: Cell): ItemKind | undefined {
  return side.marks[cell] === "unknown" ? itemAt(side, cell) : undefined;
}

/** The black hole at `hole` sends `cells` to the shooter's own grid. */
function reflect(blow: Blow, shooter: Seat, hole: Cell, cells: readonly Cell[]): Blow {
  const sprung = resolved(
    blow,
    { type: "trap", trap: "blackHole", owner: opponentOf(shooter), cell: hole },
    "blackHole",
  );
  return cells.reduce((next, cell) => damage(next, shooter, cell), sprung);
}

function strike(blow: Blow, shooter: Seat, cell: Cell): Blow {
  const owner = opponentOf(shooter);
  const trap = armedTrapAt(sideOf(blow.battle, owner), cell);
  if (trap === "blackHole") return reflect(blow, shooter, cell, [cell]);
  if (trap !== "tornado") return damage(blow, owner, cell);
  const displaced = sideOf(blow.battle, shooter).displaced + TORNADO_ATTACKS;
  return resolved(changed(blow, shooter, { displaced }), { type: "trap", trap, owner, cell }, trap);
}

function search(blow: Blow, finder: Seat, cell: Cell): Blow {
  const owner = opponentOf(finder);
  const island = sideOf(blow.battle, owner);
  if (island.marks[cell] !== "unknown") return noted(blow, { type: "nothing", owner, cell });
  const found = itemAt(island, cell) ?? null;
  const searched = resolved(blow, { type: "search", owner, cell, found }, "searched");
  if (!found) return searched;
  if (isTrap(found)) return { ...searched, battle: { ...searched.battle, laying: found } };
  const { weapons } = sideOf(blow.battle, finder);
  return changed(searched, finder, { weapons: { ...weapons, [found]: weapons[found] + 1 } });
}

/** A bomb centred on a black hole falls, whole, on the grid of the player who threw it. */
function dropBomb(blow: Blow, shooter: Seat, centre: Cell, cells: readonly Cell[]): Blow {
  const target = sideOf(blow.battle, opponentOf(shooter));
  if (cells.includes(centre) && armedTrapAt(target, centre) === "blackHole")
    return reflect(blow, shooter, centre, cells);
  return cells.reduce((next, cell) => strike(next, shooter, cell), blow);
}

function ping(blow: Blow, shooter: Seat, centre: Cell, cells: readonly Cell[]): Blow {
  const owner = opponentOf(shooter);
  const side = sideOf(blow.battle, owner);
  const count = cells.filter(
    (cell) => shipAt(blow.battle.options.size, side, cell) || itemAt(side, cell) === "blackHole",
  ).length;
  const echoes = [...side.echoes.filter((echo) => echo.cell !== centre), { cell: centre, count }];
  return noted(changed(blow, owner, { echoes }), { type: "echo", owner, cell: centre, count });
}

/** An attack does what fits the cell where it lands; the parts of a bomb or a sonar on the island do nothing. */
export function land(battle: Battle, shooter: Seat, weapon: Weapon, cell: Cell): Blow {
  const { options } = battle;
  const blow = { battle, effects: [] };
  if (weapon === "missile") return (isIsland(options, cell) ? search : strike)(blow, shooter, cell);
  const atSea = footprint(options.size, weapon, cell).filter((part) => !isIsland(options, part));
  return (weapon === "bomb" ? dropBomb : ping)(blow, shooter, cell, atSea);
}
