import { allCells, type Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { randomLayout, takenCells } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import type { Layout, Ship } from "../rules/pieces.ts";
import { bestOf } from "./captain.ts";
import { stanceOf } from "./habits.ts";
import { shipChances } from "./odds.ts";
import { evenAtlas, type Target } from "./prospects.ts";

/** Lots in the draw. A counting opponent looks along the edges last, but no berth is ever ruled out. */
const LOTS = { "along-edge": 12, "touching-edge": 2, inside: 1 };
/** How far a trap may stray from the opponent's likeliest shot, as a share of its chance. */
const TRAP_WHIM = 0.2;

/** A trap goes where the opponent is likely to fire soon. */
export function trapCell(chances: readonly number[], free: readonly Cell[], chance: Chance): Cell {
  return bestOf(free, (cell) => (chances[cell] ?? 0) * (1 + (TRAP_WHIM * chance.below(100)) / 100), chance);
}

/** Moves each ship of a random fleet in turn. Its own berth stays free for it, so there is never a search. */
export function hideFleet(options: Options, chance: Chance): Layout {
  const { size } = options;
  const drawn = randomLayout(options, chance);
  const ships = [...drawn.ships];
  for (const [index, { kind }] of ships.entries()) {
    const others = takenCells(size, { ships: ships.toSpliced(index, 1), items: [] });
    const free = evenAtlas(options)(kind).filter(({ cells }) => !cells.some((cell) => others.has(cell)));
    ships[index] = chance.pick(free.flatMap(({ ship }) => Array<Ship>(LOTS[stanceOf(size, ship)]).fill(ship)));
  }
  if (options.island) return { ships, items: drawn.items };

  const chances = shipChances(options, untouched(size));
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

function untouched(size: number): Target {
  return { marks: allCells(size).map(() => "unknown"), ships: [], echoes: [] };
}
