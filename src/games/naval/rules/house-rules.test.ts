// Tests Naval Battle's house rules: another turn after a hit, ships kept apart, and salvoes.

import { describe, expect, test } from "vitest";
import { checkSetup } from "../../../kernel/setup.ts";
import { chanceOf } from "../testing/bot-match.ts";
import { expectMarks, parseLayout } from "../testing/diagram.ts";
import { attempt, battleOf, fire, lastAttack, ME, optionsOf, refusalTo, THEM } from "../testing/scenario.ts";
import rules from "./index.ts";
import { randomLayout, refuseLayout } from "./layout.ts";
import { checkOptions } from "./options.ts";
import { SHIP_KINDS } from "./pieces.ts";

const SEA = `
  T T . . . .
  . . % . . .
  . . . . . .
  . D D D . .
  . . . . . .
  . . . . . @`;

test.each([
  [{ salvo: true, again: true }, "salvo-with-again"],
  [{ salvo: true, island: true }, "salvo-with-island"],
  [{ apart: true, size: 7 }, "no-room-apart"],
  [{ apart: true, size: 8, island: true }, "no-room-apart"],
  [{ apart: true, size: 8, salvo: true }, undefined],
  [{ apart: true, again: true, island: true }, undefined],
])("the options %j are refused with %s", (options, code) => {
  expect(checkSetup(rules, options, 2).error?.code).toBe(code);
});

test("house rules are absent by default, and each has a leaderboard of its own", () => {
  const categoryOf = (given) => rules.scoring(optionsOf(given), 2).mode;
  expect(Object.keys(optionsOf())).not.toContain("again");
  expect(categoryOf({ again: false })).toStrictEqual(categoryOf({}));
  expect(categoryOf({ again: true, apart: true })).toEqual({ ...categoryOf({}), again: true, apart: true });
});

describe("again", () => {
  test.each([
    ["A1", ME],
    ["A1, A2", ME],
    ["bomb C2", ME],
    ["A1, A6", THEM],
    ["sonar A1", THEM],
    ["B3", THEM],
  ])("after %s, seat %i plays", (moves, seat) => {
    expect(rules.waitingFor(fire(battleOf(SEA, { again: true }), moves))).toEqual([seat]);
  });

  test("a hit that a black hole sends home earns nothing", () => {
    const battle = fire(battleOf("@ . . \n . T T", { mine: "T T . \n . . @", again: true }), "A1");
    expect(lastAttack(battle).effects.at(-1)).toEqual({ type: "hit", owner: ME, cell: 0 });
    expect(rules.waitingFor(battle)).toEqual([THEM]);
  });
});

describe("apart", () => {
  test.each([
    ["T T D D D", "ships-touch"],
    ["T T . . . \n . . D D D", "ships-touch"],
    ["T T . D D D", undefined],
  ])("the layout %j is refused with %s", (diagram, code) => {
    const none = { carrier: 0, cruiser: 0, submarine: 0, blackHole: 0, tornado: 0 };
    expect(refuseLayout(optionsOf({ ...none, size: 6, apart: true }), parseLayout(6, diagram))?.code).toBe(code);
  });

  test("the water round a wreck is marked, and a trap there is spent", () => {
    const battle = fire(battleOf(SEA, { apart: true }), "B1, A1, A2");
    expectMarks(battle, THEM, "# # o \n o o %");
    expect(
      lastAttack(battle)
        .marked.map(({ cell }) => cell)
        .sort(),
    ).toEqual([2, 7, 8]);
    expect(lastAttack(battle).marked).toContainEqual({ owner: THEM, cell: 8, trap: "tornado" });
    expect(battle.sides[ME].displaced).toBe(0);
    expect(rules.stats(battle).misses[ME]).toBe(1);
  });

  test("the largest fleets that are allowed can be placed, on every grid", () => {
    const fleets = Array.from({ length: 4 ** SHIP_KINDS.length }, (_, code) =>
      Object.fromEntries(SHIP_KINDS.map((kind, index) => [kind, (code >> (2 * index)) & 3])),
    );
    const chance = chanceOf("apart");
    for (const size of [6, 7, 8, 9, 10])
      for (const island of [false, true]) {
        const base = { ...optionsOf(), size, island, apart: true };
        const fits = (fleet) => !checkOptions({ ...base, ...fleet });
        const isLargest = (fleet) =>
          SHIP_KINDS.every((kind) => fleet[kind] === 3 || !fits({ ...fleet, [kind]: fleet[kind] + 1 }));
        for (const fleet of fleets.filter((fleet) => fits(fleet) && isLargest(fleet))) {
          const options = { ...base, ...fleet };
          expect(refuseLayout(options, randomLayout(options, chance))).toBeUndefined();
        }
      }
  });
});

describe("salvo", () => {
  const start = battleOf(SEA, { salvo: true });

  test.each([
    ["A1", "salvo-size"],
    ["salvo A1", "salvo-size"],
    ["salvo A1+A1", "salvo-size"],
    ["salvo A1+A2+A3", "salvo-size"],
    ["salvo A1+A2", undefined],
    ["bomb A1", undefined],
  ])("with two ships afloat, %s is refused with %s", (move, code) => {
    expect(refusalTo(start, move)).toBe(code);
  });

  test("it is refused in a match without the rule, and at a cell already struck", () => {
    expect(refusalTo(battleOf(SEA), "salvo A1")).toBe("no-salvo");
    expect(refusalTo(fire(start, "salvo A1+A6"), "salvo A2+A6")).toBe("already-resolved");
  });

  test("its missiles are one turn, and a ship lost is a missile fewer", () => {
    const { state, events } = attempt(start, "salvo A1+A2").value;
    expect(events.map(({ turn, effects }) => [turn, effects[0].type])).toEqual([
      [1, "hit"],
      [1, "sunk"],
    ]);
    expect(rules.stats(state)).toMatchObject({ shots: [1, 0], missiles: [2, 0] });
    expect(attempt(state, "salvo A1+A2", THEM).error).toEqual({ code: "salvo-size", count: 1 });
    expect(rules.view(fire(state, "A6", THEM), ME).turn).toBe(2);
  });

  test("a tornado displaces none of the salvo that springs it, and then three missiles", () => {
    const { attacks } = fire(start, "salvo B3+A1, salvo C1+C2").sides[ME];
    expect(attacks.map(({ aimed, landed }) => aimed !== landed)).toEqual([false, false, true, true]);
  });
});
