import { allCells, type Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { randomLayout, takenCells } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import type { Layout, Ship } from "../rules/pieces.ts";
import { edgeRelationOf } from "./habits.ts";
import { type Target, uniformPrior } from "./placements.ts";
import { shipChances } from "./ship-chances.ts";
import { bestOf } from "./strategy.ts";

/** Lots in the draw. A counting opponent looks along the edges last, but no berth is ever ruled out. */
const DRAW_WEIGHTS = { "along-edge": 12, "touching-edge": 2, inside: 1 };
/** How far a trap may stray from the opponent's likeliest shot, as a share of its chance. */
const TRAP_NOISE = 0.2;

/** A trap goes where the opponent is likely to fire soon. */
export function trapCell(chances: readonly number[], free: readonly Cell[], chance: Chance): Cell {
  return bestOf(free, (cell) => (chances[cell] ?? 0) * (1 + (TRAP_NOISE * chance.below(100)) / 100), chance);
}

/** Moves each ship of a random fleet in turn. Its own berth stays free for it, so there is never a search. */
export function hideFleet(options: Options, chance: Chance): Layout {
  const { size } = options;
  const drawn = randomLayout(options, chance);
  const ships = [...drawn.ships];
  for (const [index, { kind }] of ships.entries()) {
    const others = takenCells(size, { ships: ships.toSpliced(index, 1), items: [] });
    const free = uniformPrior(options)(kind).filter(({ cells }) => !cells.some((cell) => others.has(cell)));
    ships[index] = chance.pick(
      free.flatMap(({ ship }) => Array<Ship>(DRAW_WEIGHTS[edgeRelationOf(size, ship)]).fill(ship)),
    );
  }
  if (options.island) return { ships, items: drawn.items };

  const chances = shipChances(options, blankTarget(size));
  const taken = takenCells(size, { ships, items: [] });
  const items = drawn.items.map(({ kind }) => {
    const cell = trapCell(
      chances,
      allCells(size).filter((free) => !taken.has(free)),
      chance,
    );
    taken.add(cell);
    return { kind, cell };
  });
  return { ships, items };
}

function blankTarget(size: number): Target {
  return { marks: allCells(size).map(() => "unknown"), ships: [], echoes: [] };
}
