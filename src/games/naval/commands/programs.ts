// Naval Battle for bots that are programs: the moves that they are offered, and their starter.

import type { Seat } from "../../../kernel/game.ts";
import { allCells } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import type { ProgramSupport } from "../../commands.ts";
import { PAUSE_MS } from "../bots/strategy.ts";
import { refuseAim, salvoSize, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import type { Move } from "../rules/moves.ts";
import type { Weapon } from "../rules/pieces.ts";
import type { View } from "../rules/view.ts";
import java from "./starter/java.template?raw";
import javascript from "./starter/javascript.template?raw";
import python from "./starter/python.template?raw";

/** How many fleets or salvoes are drawn, since there are too many to list. */
const SAMPLES = 5;

function listMoves({ options, sides, laying }: View, seat: Seat, chance: Chance): Move[] {
  const own = must(sides[seat]);
  const sample = (draw: () => Move): Move[] => Array.from({ length: SAMPLES }, draw);
  if (!own.placed) return sample(() => ({ type: "place", ...randomLayout(options, chance) }));
  if (laying) return trapCells(options, own).map((cell) => ({ type: "lay", cell }));

  const target = must(sides[opponentOf(seat)]);
  const targetsOf = (weapon: Weapon): number[] =>
    weapon === "missile" || own.weapons[weapon] > 0
      ? allCells(options.size).filter((cell) => !refuseAim(options, target.marks, weapon, cell))
      : [];
  const shotsOf = (type: Weapon): Move[] => targetsOf(type).map((cell) => ({ type, cell }));
  const missiles = options.salvo
    ? sample(() => ({ type: "salvo", cells: chance.sample(targetsOf("missile"), salvoSize(own, target)) }))
    : shotsOf("missile");
  return [...missiles, ...shotsOf("bomb"), ...shotsOf("sonar")];
}

export const programs: ProgramSupport<Naval> = {
  listMoves,
  durationMs: ({ type }) => (type === "place" ? 0 : PAUSE_MS),
  starterComment: `A cell is the number row * size + column, with both counted from 0. The opponent's side of the
view has "marks", one for each cell: "unknown", "miss", "hit" (a ship still afloat), "sunk" and a few more.
The first move places a fleet. After that, a move looks like {"type": "missile", "cell": 16}.`,
  starterCode: { python, java, javascript },
};
