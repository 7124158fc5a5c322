// How the expert Naval Battle bot places its own ships and traps.

import { allCells, type Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { freePlacements, randomLayout, takenCells } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import type { Layout, Ship } from "../rules/pieces.ts";
import { edgeRelationOf } from "./habits.ts";
import type { Target } from "./placements.ts";
import { shipChances } from "./ship-chances.ts";
import { bestOf } from "./strategy.ts";

/**
 * The relative chance of each kind of placement. An opponent who counts placements tries the edges last, so edges are
 * favoured, but no placement is ruled out.
 */
const DRAW_WEIGHTS = { "along-edge": 12, "touching-edge": 2, inside: 1 };
/** Each cell's chance is raised at random by up to this share, so that traps are not predictable. */
const TRAP_NOISE = 0.2;

/** A trap goes where the opponent is likely to fire soon. */
export function trapCell(chances: readonly number[], free: readonly Cell[], chance: Chance): Cell {
  return bestOf(free, (cell) => (chances[cell] ?? 0) * (1 + (TRAP_NOISE * chance.below(100)) / 100), chance);
}

/**
 * Starts from a random fleet and redraws each ship in turn. A ship's current placement is always free, so no
 * backtracking is needed.
 */
export function hideFleet(options: Options, chance: Chance): Layout {
  const { size } = options;
  const drawn = randomLayout(options, chance);
  const ships = [...drawn.ships];
  for (const [index, { kind }] of ships.entries()) {
    const free = freePlacements(options, kind, ships.toSpliced(index, 1));
    ships[index] = chance.pick(
      free.flatMap((ship) => Array<Ship>(DRAW_WEIGHTS[edgeRelationOf(size, ship)]).fill(ship)),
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
