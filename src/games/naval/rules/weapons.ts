// What a missile, a bomb or a sonar does where it lands, including springing traps and searching the island.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { footprint } from "./aim.ts";
import { type Battle, type CellMark, type Effect, opponentOf, type Side, sideOf, withSide } from "./battle.ts";
import { isIsland } from "./options.ts";
import { cellsOf, type ItemKind, isTrap, type Ship, type Weapon } from "./pieces.ts";

const TORNADO_ATTACKS = 3;

/** A battle in the middle of an attack, with what the attack has done so far. */
export interface AttackProgress {
  readonly battle: Battle;
  readonly effects: readonly Effect[];
}

function itemAt(side: Side, cell: Cell): ItemKind | undefined {
  return side.items.find((item) => item.cell === cell)?.kind;
}

function shipAt(size: number, side: Side, cell: Cell): Ship | undefined {
  return side.ships.find((ship) => cellsOf(size, ship).includes(cell));
}

function withEffect({ battle, effects }: AttackProgress, effect: Effect): AttackProgress {
  return { battle, effects: [...effects, effect] };
}

function withSideChanges(progress: AttackProgress, seat: Seat, changes: Partial<Side>): AttackProgress {
  return { ...progress, battle: withSide(progress.battle, seat, changes) };
}

function withResolved(
  progress: AttackProgress,
  effect: Effect,
  mark: CellMark,
  cells: readonly Cell[] = [effect.cell],
): AttackProgress {
  const marks = sideOf(progress.battle, effect.owner).marks.map((old, cell) => (cells.includes(cell) ? mark : old));
  return withEffect(withSideChanges(progress, effect.owner, { marks }), effect);
}

/** Applies damage only. It springs no trap, and leaves a trap's cell unresolved. */
function damage(progress: AttackProgress, owner: Seat, cell: Cell): AttackProgress {
  const { size } = progress.battle.options;
  const side = sideOf(progress.battle, owner);
  if (side.marks[cell] !== "unknown" || itemAt(side, cell))
    return withEffect(progress, { type: "nothing", owner, cell });
  const ship = shipAt(size, side, cell);
  if (!ship) return withResolved(progress, { type: "miss", owner, cell }, "miss");
  const hull = cellsOf(size, ship);
  const sinks = hull.every((part) => part === cell || side.marks[part] === "hit");
  if (sinks) return withResolved(progress, { type: "sunk", owner, cell, ship }, "sunk", hull);
  return withResolved(progress, { type: "hit", owner, cell }, "hit");
}

function armedTrapAt(side: Side, cell: Cell): ItemKind | undefined {
  return side.marks[cell] === "unknown" ? itemAt(side, cell) : undefined;
}

/** The black hole at `hole` sends `cells` to the shooter's own grid. */
function reflect(progress: AttackProgress, shooter: Seat, hole: Cell, cells: readonly Cell[]): AttackProgress {
  const sprung = withResolved(
    progress,
    { type: "trap", trap: "blackHole", owner: opponentOf(shooter), cell: hole },
    "blackHole",
  );
  return cells.reduce((next, cell) => damage(next, shooter, cell), sprung);
}

function strike(progress: AttackProgress, shooter: Seat, cell: Cell): AttackProgress {
  const owner = opponentOf(shooter);
  const trap = armedTrapAt(sideOf(progress.battle, owner), cell);
  if (trap === "blackHole") return reflect(progress, shooter, cell, [cell]);
  if (trap !== "tornado") return damage(progress, owner, cell);
  const displaced = sideOf(progress.battle, shooter).displaced + TORNADO_ATTACKS;
  return withResolved(withSideChanges(progress, shooter, { displaced }), { type: "trap", trap, owner, cell }, trap);
}

function search(progress: AttackProgress, finder: Seat, cell: Cell): AttackProgress {
  const owner = opponentOf(finder);
  const island = sideOf(progress.battle, owner);
  if (island.marks[cell] !== "unknown") return withEffect(progress, { type: "nothing", owner, cell });
  const found = itemAt(island, cell) ?? null;
  const searched = withResolved(progress, { type: "search", owner, cell, found }, "searched");
  if (!found) return searched;
  if (isTrap(found)) return { ...searched, battle: { ...searched.battle, laying: found } };
  const { weapons } = sideOf(progress.battle, finder);
  return withSideChanges(searched, finder, { weapons: { ...weapons, [found]: weapons[found] + 1 } });
}

/** A bomb centred on a black hole falls, whole, on the grid of the player who threw it. */
function dropBomb(progress: AttackProgress, shooter: Seat, centre: Cell, cells: readonly Cell[]): AttackProgress {
  const target = sideOf(progress.battle, opponentOf(shooter));
  if (cells.includes(centre) && armedTrapAt(target, centre) === "blackHole")
    return reflect(progress, shooter, centre, cells);
  return cells.reduce((next, cell) => strike(next, shooter, cell), progress);
}

function useSonar(progress: AttackProgress, shooter: Seat, centre: Cell, cells: readonly Cell[]): AttackProgress {
  const owner = opponentOf(shooter);
  const side = sideOf(progress.battle, owner);
  const count = cells.filter(
    (cell) => shipAt(progress.battle.options.size, side, cell) || itemAt(side, cell) === "blackHole",
  ).length;
  const echoes = [...side.echoes.filter((echo) => echo.cell !== centre), { cell: centre, count }];
  return withEffect(withSideChanges(progress, owner, { echoes }), { type: "echo", owner, cell: centre, count });
}

/**
 * Resolves an attack at the cell where it lands. A missile on the island searches it; the parts of a bomb or a sonar on
 * the island do nothing.
 */
export function resolveAttack(battle: Battle, shooter: Seat, weapon: Weapon, cell: Cell): AttackProgress {
  const { options } = battle;
  const progress = { battle, effects: [] };
  if (weapon === "missile") return (isIsland(options, cell) ? search : strike)(progress, shooter, cell);
  const atSea = footprint(options.size, weapon, cell).filter((part) => !isIsland(options, part));
  return (weapon === "bomb" ? dropBomb : useSonar)(progress, shooter, cell, atSea);
}
