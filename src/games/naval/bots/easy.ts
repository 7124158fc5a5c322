import type { BotMaker } from "../../../kernel/bot.ts";
import { allCells, type Cell, neighbours } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { trapCells } from "../rules/aim.ts";
import { type Mark, opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import { type Chart, isIsland } from "../rules/options.ts";

/** Long enough to see one's own shot land first. */
const PAUSE_MS = 900;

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
  create: ({ seat, options, chance }) => ({
    decide(view) {
      const own = must(view.sides[seat]);
      if (!own.placed) return { move: { type: "place", ...randomLayout(options, chance) } };
      if (view.laying) return { move: { type: "lay", cell: chance.pick(trapCells(options, own)) }, afterMs: PAUSE_MS };
      const { marks } = must(view.sides[opponentOf(seat)]);
      return { move: { type: "missile", cell: chance.pick(targets(options, marks)) }, afterMs: PAUSE_MS };
    },
  }),
};
