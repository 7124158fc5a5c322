// Naval Battle's easy bot.

import type { BotMaker } from "../../../kernel/bot.ts";
import { allCells, type Cell, neighbours } from "../../../kernel/grid.ts";
import type { CellMark } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import { effectiveOptions, type GridOptions, isIsland } from "../rules/options.ts";
import { botOf } from "./strategy.ts";

/**
 * The cells to fire at: those next to an open hit, if any. They are read from the grid each time, so that no hit is
 * forgotten when ships touch.
 */
function targets(grid: GridOptions, marks: readonly CellMark[]): Cell[] {
  const open = allCells(grid.size).filter((cell) => marks[cell] === "unknown");
  const besideHits = open.filter(
    (cell) => !isIsland(grid, cell) && neighbours(grid.size, cell).some((next) => marks[next] === "hit"),
  );
  return besideHits.length > 0 ? besideHits : open;
}

/** Fires missiles at random until it hits, then round its hits, without following lines. */
export const easy: BotMaker<Naval> = {
  create(seat) {
    const { chance } = seat;
    const options = effectiveOptions(seat.options);
    return botOf(seat, {
      place: () => randomLayout(options, chance),
      lay: (free) => chance.pick(free),
      attack: (_, { marks }) => ({ type: "missile", cell: chance.pick(targets(options, marks)) }),
    });
  },
};
