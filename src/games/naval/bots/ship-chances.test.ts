// Tests the estimated chances of a ship in each cell against an exact count, and against played matches.

import { expect, test } from "vitest";
import { footprint } from "../rules/aim.ts";
import rules from "../rules/index.ts";
import { placementsOf } from "../rules/layout.ts";
import { fleetOf } from "../rules/options.ts";
import { cellsOf } from "../rules/pieces.ts";
import { playBotMatch } from "../testing/bot-match.ts";
import { battleOf, fire, ME, THEM } from "../testing/scenario.ts";
import { easy } from "./easy.ts";
import { expert } from "./expert.ts";
import { medium } from "./medium.ts";
import { shipChances } from "./ship-chances.ts";

/** The exact chances, computed slowly by listing every fleet that agrees with the grid. */
function exactChances(options, { marks, ships: sunk, echoes }) {
  const hullsOf = (kind) =>
    placementsOf(options, kind)
      .map((ship) => cellsOf(options.size, ship))
      .filter((hull) => hull.every((cell) => ["unknown", "hit"].includes(marks[cell])))
      .filter((hull) => hull.some((cell) => marks[cell] === "unknown"));
  const fleets = fleetOf(options)
    .filter((kind) => !sunk.some((ship) => ship.kind === kind))
    .map(hullsOf)
    .reduce(
      (partial, hulls) =>
        partial.flatMap((cells) =>
          hulls.filter((hull) => !hull.some((cell) => cells.includes(cell))).map((hull) => [...cells, ...hull]),
        ),
      [sunk.flatMap((ship) => cellsOf(options.size, ship))],
    )
    .filter((cells) => marks.every((mark, cell) => mark !== "hit" || cells.includes(cell)))
    .filter((cells) =>
      echoes.every(
        ({ cell, count }) =>
          footprint(options.size, "sonar", cell).filter((part) => cells.includes(part)).length === count,
      ),
    );
  return marks.map((mark, cell) =>
    mark === "unknown" ? fleets.filter((cells) => cells.includes(cell)).length / fleets.length : 0,
  );
}

const battle = battleOf(`
  . . . . . C
  . D D D . C
  . T T . . C
  . . . . . C`);

/** A sonar that counts five cells of nine. Ships exclude each other most here, which the estimate ignores. */
const CROWDED_ECHO = "sonar B2";

test.each(["F1", "B2", "B2, B3", "B2, C2, A2", "B2, C2, C3", "B3, D6, E5", "sonar E2", CROWDED_ECHO, "B3, sonar C5"])(
  "after %s, the chances are close to a count of every fleet",
  (notations) => {
    const target = rules.view(fire(battle, notations), ME).sides[THEM];
    const exact = exactChances(battle.options, target);
    const errors = shipChances(battle.options, target).map((chance, cell) => Math.abs(chance - exact[cell]));
    expect(Math.max(...errors)).toBeLessThan(notations === CROWDED_ECHO ? 0.1 : 0.06);
  },
);

test.each([
  ["expert", expert, {}],
  ["medium", medium, { sonar: 3 }],
  ["easy", easy, { size: 7 }],
])("over %s's games, ships lie on cells as often as predicted", (_, maker, given) => {
  const bands = Array.from({ length: 5 }, () => ({ cells: 0, residual: 0 }));
  const randomFleet = {
    create: (seat) => ({ decide: (view) => (view.sides[seat.seat].placed ? maker : easy).create(seat).decide(view) }),
  };
  function watch({ options, sides, attacker }, view, move) {
    if (move.type === "place" || view.turn % 4 > 0) return;
    const hulls = sides[1 - attacker].ships.flatMap((ship) => cellsOf(options.size, ship));
    shipChances(options, view.sides[1 - attacker]).forEach((chance, cell) => {
      if (sides[1 - attacker].marks[cell] !== "unknown") return;
      const band = bands[Math.min(4, Math.floor(chance * 5))];
      band.cells++;
      band.residual += Number(hulls.includes(cell)) - chance;
    });
  }
  for (let game = 0; game < 40; game++) playBotMatch([randomFleet, randomFleet], `odds ${game}`, given, { watch });
  for (const { cells, residual } of bands)
    expect(Math.abs(residual / cells)).toBeLessThan(0.02 + 1.5 / Math.sqrt(cells));
});
