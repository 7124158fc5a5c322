// Tests Naval Battle's weapons (missile, bomb and sonar), and how ships sink.

import { describe, expect, test } from "vitest";
import { expectMarks } from "../testing/diagram.ts";
import { battleOf, fire, lastAttack, ME, refusalTo, THEM } from "../testing/scenario.ts";
import rules from "./index.ts";

const SEA = `
  D D D .
  T T . .
  . . @ %`;
const battle = battleOf(SEA);

describe("a missile", () => {
  test("hits or misses one cell, and passes the turn either way", () => {
    expectMarks(fire(battle, "A1, A4"), THEM, "x . . o");
    expectMarks(fire(battle, "A1, A4"), ME, ".");
    for (const notation of ["A1", "A4", "bomb A1", "sonar A1"])
      expect(rules.waitingFor(fire(battle, notation))).toEqual([THEM]);
    expect(rules.view(fire(fire(battle, "A1"), "A1", THEM), ME)).toMatchObject({ attacker: ME, turn: 2 });
  });

  test.each(["A1", "A4", "C3"])("cannot be aimed at %s twice", (cell) => {
    expect(refusalTo(fire(battle, cell), cell)).toBe("already-resolved");
  });

  test("cannot be aimed past a small grid", () => {
    expect(rules.play(battle, ME, { type: "missile", cell: 36 }).error).toEqual({ code: "off-grid" });
  });
});

describe("a ship", () => {
  test("sinks and is revealed once each of its cells is hit, and not the one that it touches", () => {
    const damaged = fire(battle, "A1, B1");
    const after = fire(damaged, "B2");
    expectMarks(
      after,
      THEM,
      `x .
       # #`,
    );
    expect(rules.view(damaged, ME).sides[THEM].ships).toEqual([]);
    expect(rules.view(after, ME).sides[THEM].ships).toEqual([{ kind: "torpedoBoat", cell: 6, down: false }]);
    expect(rules.outcome(after)).toBeUndefined();
  });

  test("is not sunk by three strikes on one cell", () => {
    expectMarks(
      fire(battleOf(". D D D"), "A2, bomb A1, bomb B2"),
      THEM,
      `o x .
       o o o
       . o .`,
    );
  });

  test("that is the last afloat wins, and all is then shown", () => {
    const after = fire(battle, "A1, A2, A3, B1, B2");
    expect(rules.outcome(after)).toEqual({ winners: [ME], reason: "fleet-sunk" });
    expect(rules.view(after, "all").sides.map(({ ships, items }) => ships.length + items.length)).toEqual([4, 4]);
  });
});

describe("a bomb", () => {
  test("strikes a cell and its four neighbours", () => {
    expectMarks(
      fire(battle, "bomb B2"),
      THEM,
      `. x .
       # # o
       . o .`,
    );
  });

  test.each([6, 7, 8, 9, 10])("is clipped at the edge of a grid of %i", (size) => {
    const { effects } = lastAttack(fire(battleOf(SEA, { size }), `bomb A${size}`));
    expect(effects.map(({ cell }) => cell)).toEqual([size - 1, size - 2, 2 * size - 1]);
  });

  test("needs one unresolved cell, which need not be its centre", () => {
    expect(refusalTo(fire(battle, "A1, A2"), "bomb A1")).toBeUndefined();
    expect(refusalTo(fire(battle, "A1, A2, B1"), "bomb A1")).toBe("bomb-wasted");
  });
});

test.each(["bomb", "sonar"])("a %s is used up", (weapon) => {
  const after = fire(battleOf(SEA, { [weapon]: 1 }), `${weapon} F6`);
  expect(refusalTo(after, `${weapon} A1`)).toBe(`no-${weapon}`);
  expect(after.sides[THEM].weapons[weapon]).toBe(1);
});

describe("a sonar", () => {
  test.each([
    ["ships and black holes", "sonar B2", 6],
    ["no tornado", "sonar D4", 1],
    ["nothing past the edge", "sonar A6", 0],
    ["ships that are hit or sunk", "A1, B1, B2, sonar A1", 4],
    ["a black hole that has sprung", "C3, sonar D4", 1],
  ])("counts %s", (_, notations, count) => {
    expect(lastAttack(fire(battle, notations)).effects).toMatchObject([{ type: "echo", count }]);
  });

  test("does no damage, springs no trap, and leaves its count on the grid", () => {
    const after = fire(battle, "sonar C3, sonar A1");
    expectMarks(after, THEM, ".");
    expect(rules.view(after, ME).sides[THEM]).toMatchObject({
      ships: [],
      items: [],
      echoes: [
        { cell: 14, count: 2 },
        { cell: 0, count: 4 },
      ],
    });
  });
});
