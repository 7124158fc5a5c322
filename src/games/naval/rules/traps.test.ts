// Tests Naval Battle's two traps: the black hole, which reflects an attack, and the tornado, which displaces later
// ones.

import { describe, expect, test } from "vitest";
import { allCells } from "../../../kernel/grid.ts";
import { expectMarks } from "../testing/diagram.ts";
import {
  battleOf,
  displacedTo,
  fire,
  lastAttack,
  ME,
  refusalTo,
  THEM,
  withTornadoStream,
} from "../testing/scenario.ts";
import rules from "./index.ts";

describe("a black hole", () => {
  const theirs = `
    T T . .
    . @ . %`;
  const mine = `
    . . . @
    . T T %`;
  const battle = battleOf(theirs, { mine });

  test("sends a missile to the same cell of the shooter's grid, and stays visible", () => {
    const after = fire(battle, "B2");
    expectMarks(after, THEM, ". \n . @");
    expectMarks(after, ME, ". \n . x");
    expect(rules.view(after, ME).sides[THEM].items).toEqual([{ kind: "blackHole", cell: 7 }]);
  });

  test("sends back the whole of a bomb centred on it", () => {
    const after = fire(battle, "bomb B2");
    expectMarks(after, THEM, ". \n . @");
    expectMarks(
      after,
      ME,
      `. o .
       o # #
       . o .`,
    );
    expect(rules.outcome(after).winners).toEqual([THEM]);
  });

  test("sends back one cell of a bomb that reaches it with an arm", () => {
    const after = fire(battle, "bomb B1");
    expectMarks(
      after,
      THEM,
      `x .
       o @
       o .`,
    );
    expectMarks(after, ME, ". \n . x");
  });

  test("works once", () => {
    const after = fire(battle, "B2, bomb B2");
    expectMarks(
      after,
      THEM,
      `. x .
       o @ o
       . o .`,
    );
    expectMarks(after, ME, ". \n . x");
  });

  test.each(["@ % T T", "% @ T T"])("springs no trap of %s, and leaves it armed", (own) => {
    const after = fire(battleOf("@ % T T", { mine: own }), "A1");
    expectMarks(after, ME, ".");
    expect(after.sides.map(({ displaced }) => displaced)).toEqual([0, 0]);
    expectMarks(fire(after, "A1", THEM), ME, own[0]);
  });

  test("makes a draw when both fleets go down in one turn", () => {
    const before = fire(battleOf("T T @", { mine: "@ . T T" }), "A4", THEM);
    expect(rules.outcome(fire(before, "bomb A2"))).toEqual({ winners: [], draw: true, reason: "both-sunk" });
  });
});

describe("a tornado", () => {
  const battle = battleOf("% . % . \n . . . . \n D D D @");
  const caught = fire(battle, "A1");

  test("stays visible, and both players are told how many attacks it will displace", () => {
    expectMarks(caught, THEM, "%");
    for (const viewer of [ME, THEM]) {
      expect(rules.view(caught, viewer).sides).toMatchObject([{ displaced: 3 }, { displaced: 0 }]);
    }
  });

  test("displaces the next three attacks, of any weapon, and not the opponent's", () => {
    const after = fire(
      displacedTo(displacedTo(displacedTo(caught, "B1", "F6"), "bomb B1", "F1"), "sonar B1", "C2"),
      "B1",
    );
    expect(after.sides[ME].attacks.map(({ aimed, landed }) => aimed !== landed)).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
    expect(after.sides[THEM].echoes).toEqual([{ cell: 13, count: 3 }]);
    expectMarks(
      after,
      THEM,
      `% . . . . .
       o . . . . .
       . . . . . .
       . . . . . .
       o . . . . .
       o o . . . o`,
    );
    expectMarks(fire(caught, "C1", THEM), ME, ". \n . \n x");
  });

  test.each([6, 10])("wraps round a grid of %i to every cell but the one aimed at", (size) => {
    const start = fire(battleOf("% T T", { size }), "A1");
    const landings = Array.from(
      { length: 1500 },
      (_, index) => lastAttack(fire(withTornadoStream(start, index), "E5")).landed,
    );
    expect(new Set(landings)).toEqual(new Set(allCells(size).filter((cell) => cell !== 4 * size + 4)));
  });

  test("draws a new shift for each attack", () => {
    const pairs = Array.from({ length: 100 }, (_, index) =>
      fire(withTornadoStream(caught, index), "sonar E5, sonar E5"),
    );
    const repeats = pairs.filter((after) => after.sides[ME].attacks[1].landed === lastAttack(after).landed);
    // One in 35 repeats by chance.
    expect(repeats.length).toBeLessThan(10);
  });

  test("leaves legality to the aimed cell, and works once", () => {
    expect(refusalTo(caught, "A1")).toBe("already-resolved");
    const after = displacedTo(caught, "F6", "A1");
    expect(lastAttack(after).effects).toEqual([{ type: "nothing", owner: THEM, cell: 0 }]);
    expect(after.sides[ME].displaced).toBe(2);
  });

  test("cannot sink a ship by landing on one cell three times", () => {
    const after = ["F4", "F5", "F6"].reduce((next, notation) => displacedTo(next, notation, "C1"), caught);
    expectMarks(after, THEM, "% \n . \n x");
  });

  test("adds three attacks to another's", () => {
    expect(displacedTo(caught, "F6", "A3").sides[ME].displaced).toBe(5);
    expect(fire(battle, "bomb A2").sides[ME].displaced).toBe(6);
  });

  test("can carry a shot into a black hole", () => {
    expect(lastAttack(displacedTo(caught, "F6", "C4")).effects).toMatchObject([{ trap: "blackHole" }, { owner: ME }]);
  });
});
