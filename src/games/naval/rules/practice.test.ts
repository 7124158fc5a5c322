// Tests Naval Battle's practice mode, in which one player fires at a hidden fleet.

import { expect, test } from "vitest";
import { seedFromText } from "../../../kernel/random.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { refusalTo } from "../testing/scenario.ts";
import rules from "./index.ts";
import { cellsOf } from "./pieces.ts";

const options = accepted(checkSetup(rules, { mode: "practice", size: 6, island: true, bomb: 3 }, 1));
const start = rules.start(options, 1, seedFromText("practice"));

test("practice is for one, with missiles only, against a hidden fleet with no trap or island", () => {
  expect(checkSetup(rules, { mode: "practice" }, 2).ok).toBe(false);
  expect(start.sides[1].items).toEqual([]);
  expect(refusalTo(start, "bomb A1")).toBe("no-bomb");
  expect(rules.view(start, 0)).toMatchObject({ options: { island: false }, sides: [{ ships: [] }, { ships: [] }] });
});

test("the player fires until the fleet sinks, and scores the shots", () => {
  const end = start.sides[1].ships
    .flatMap((ship) => cellsOf(6, ship))
    .reduce((battle, cell) => {
      expect([rules.outcome(battle), rules.waitingFor(battle)]).toEqual([undefined, [0]]);
      return accepted(rules.play(battle, 0, { type: "missile", cell })).state;
    }, start);
  expect(rules.outcome(end).winners).toEqual([0]);
  expect(rules.stats(end)).toEqual({ shots: [17], hits: [17], misses: [0], accuracy: [100] });
});
