import type { BotMaker } from "../../../kernel/bot.ts";
import { allCells, type Cell, neighbours } from "../../../kernel/grid.ts";
import type { Mark } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import { type Chart, inPlay, isIsland } from "../rules/options.ts";
import { botOf } from "./captain.ts";

/** Read from the grid each time, so that no hit is forgotten when ships touch. */
function targets(chart: Chart, marks: readonly Mark[]): Cell[] {
  const open = allCells(chart.size).filter((cell) => marks[cell] === "unknown");
  const besideHits = open.filter(
    (cell) => !isIsland(chart, cell) && neighbours(chart.size, cell).some((next) => marks[next] === "hit"),
  );
  return besideHits.length > 0 ? besideHits : open;
}

/** Fires missiles at random until it hits, then round its hits, without following lines. */
export const easy: BotMaker<Naval> = {
  create(seat) {
    const { chance } = seat;
    const options = inPlay(seat.options);
    return botOf(seat, {
      place: () => randomLayout(options, chance),
      lay: (free) => chance.pick(free),
      attack: (_, { marks }) => ({ type: "missile", cell: chance.pick(targets(options, marks)) }),
    });
  },
};
