// The code that all Naval Battle bots share: turns a `Strategy` (place, lay a trap, attack) into a `Bot`.

import type { Bot, BotSeat } from "../../../kernel/bot.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { salvoSize, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import type { Move, Shot } from "../rules/moves.ts";
import type { Layout } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";

/** The pause before a bot's move: long enough for a player to see their own shot land first. */
export const PAUSE_MS = 900;
const TIE = 1e-9;

/** The choices that a bot makes. Each depends on the view alone, so a bot can take over in mid-match. */
export interface Strategy {
  place(): Layout;
  lay(free: readonly Cell[], own: SideView): Cell;
  attack(own: SideView, target: SideView): Shot;
  /** The cells of a salvo of `count` missiles. By default they are chosen one by one, with `attack`. */
  aimSalvo?(own: SideView, target: SideView, count: number): Cell[];
}

/** The most missiles that a bot gives up to use each weapon, which takes the place of a whole salvo. */
const MISSILES_WORTH = { bomb: 3, sonar: 1 };

/** Aims each missile as a single one would be aimed if those before it had missed. */
function aimOneByOne(strategy: Strategy, own: SideView, target: SideView, count: number): Cell[] {
  const cells: Cell[] = [];
  for (let missile = 0; missile < count; missile++) {
    const marks = target.marks.map((mark, cell) => (cells.includes(cell) ? "miss" : mark));
    const shooter = { ...own, weapons: { bomb: 0, sonar: 0 }, displaced: Math.max(0, own.displaced - missile) };
    cells.push(strategy.attack(shooter, { ...target, marks }).cell);
  }
  return cells;
}

function chooseSalvo(strategy: Strategy, own: SideView, target: SideView): Move {
  const count = salvoSize(own, target);
  const stockOf = (weapon: "bomb" | "sonar"): number => (count <= MISSILES_WORTH[weapon] ? own.weapons[weapon] : 0);
  const single = strategy.attack({ ...own, weapons: { bomb: stockOf("bomb"), sonar: stockOf("sonar") } }, target);
  if (single.type !== "missile") return single;
  return { type: "salvo", cells: strategy.aimSalvo?.(own, target, count) ?? aimOneByOne(strategy, own, target, count) };
}

export function botOf({ seat }: BotSeat<Naval>, strategy: Strategy): Bot<Naval> {
  return {
    decide({ options, sides, laying }) {
      const own = must(sides[seat]);
      if (!own.placed) return { move: { type: "place", ...strategy.place() } };
      if (laying) return { move: { type: "lay", cell: strategy.lay(trapCells(options, own), own) }, afterMs: PAUSE_MS };
      const target = must(sides[opponentOf(seat)]);
      return {
        move: options.salvo ? chooseSalvo(strategy, own, target) : strategy.attack(own, target),
        afterMs: PAUSE_MS,
      };
    },
  };
}

/** Returns the cell with the highest score, breaking ties at random. */
export function bestOf(cells: readonly Cell[], score: (cell: Cell) => number, chance: Chance): Cell {
  const scores = cells.map(score);
  const best = Math.max(...scores);
  return chance.pick(cells.filter((_, index) => (scores[index] ?? 0) >= best - TIE));
}
