// Tests Naval Battle's island option: searching it for weapons and traps, and laying the traps found.

import { describe, expect, test } from "vitest";
import { expectMarks } from "../testing/diagram.ts";
import { attempt, battleOf, displacedTo, fire, lastAttack, ME, refusalTo, THEM } from "../testing/scenario.ts";
import { trapCells } from "./aim.ts";
import { withSide } from "./battle.ts";
import rules from "./index.ts";

const battle = battleOf(
  `D D D . . . .
   . b s @ % . .
   . : : : : . .
   . : : : : . .
   . : : : : . .`,
  { size: 7, island: true },
);
const armed = fire(battle, "B2, B3");

test("players start with missiles only", () => {
  expect(["bomb G7", "sonar G7"].map((notation) => refusalTo(battle, notation))).toEqual(["no-bomb", "no-sonar"]);
});

test("a missile searches a cell of the island, once, and takes the turn", () => {
  const after = fire(battle, "C2");
  expectMarks(after, THEM, ". \n . \n . _");
  expect(lastAttack(after).effects).toMatchObject([{ type: "search", found: null }]);
  expect([refusalTo(after, "C2"), after.attacker]).toEqual(["already-resolved", THEM]);
});

test("a weapon goes to its finder", () => {
  expect(armed.sides.map(({ weapons }) => weapons)).toEqual([
    { bomb: 1, sonar: 1 },
    { bomb: 0, sonar: 0 },
  ]);
});

test.each([
  ["bomb C3", "bomb-on-island"],
  ["bomb A2", "bomb-on-island"],
  ["bomb A1", undefined],
  ["sonar C3", "sonar-on-island"],
  ["sonar A2", undefined],
])("%s gets the refusal %s", (notation, code) => {
  expect(refusalTo(armed, notation)).toBe(code);
});

test("a sonar does not hear a buried black hole", () => {
  expect(lastAttack(fire(armed, "sonar A4")).effects).toMatchObject([{ count: 1 }]);
});

describe.each([
  ["blackHole", "B4"],
  ["tornado", "B5"],
])("a %s that is found", (trap, cell) => {
  const found = fire(fire(battle, "G7", THEM), cell);

  test("does not spring, and must be laid before the turn passes", () => {
    expect(rules.view(found, ME)).toMatchObject({ attacker: ME, laying: trap, turn: 1, sides: [{ displaced: 0 }, {}] });
    expect(lastAttack(found).effects).toMatchObject([{ type: "search", found: trap }]);
    expect([refusalTo(found, "A1"), refusalTo(battle, "lay A7")]).toEqual(["lay-first", "no-trap-to-lay"]);
  });

  test.each(["A1", "C3", "G7"])("cannot go on %s: a ship, the island, a resolved cell", (taken) => {
    expect(refusalTo(found, `lay ${taken}`)).toBe("trap-needs-free-sea");
  });

  test("is laid in secret on the finder's sea, and then works", () => {
    const { state, events } = attempt(found, "lay A7").value;
    expect(events).toEqual([{ type: "trap-laid", seat: ME, trap }]);
    expect(rules.view(state, THEM)).toMatchObject({ attacker: THEM, laying: null, sides: [{ items: [] }, {}] });
    expect(fire(state, "A7", THEM).sides[ME].marks[6]).toBe(trap);
  });

  test("is lost when the finder's sea has no room", () => {
    const free = trapCells(battle.options, battle.sides[ME]);
    const marks = battle.sides[ME].marks.map((mark, place) => (free.includes(place) ? "miss" : mark));
    const { state, events } = attempt(withSide(battle, ME, { marks }), cell).value;
    expect(events.at(-1)).toEqual({ type: "trap-lost", seat: ME, trap });
    expect([state.attacker, state.laying]).toEqual([THEM, undefined]);
  });
});

test("two traps do not share a cell", () => {
  expect(refusalTo(fire(battle, "B4, lay A7, B5"), "lay A7")).toBe("trap-needs-free-sea");
});

describe("under a tornado", () => {
  test("a missile does what fits the cell where it lands", () => {
    expect(displacedTo(battle, "G7", "B2").sides[ME].weapons.bomb).toBe(1);
    expectMarks(displacedTo(battle, "B2", "A1"), THEM, "x");
  });

  test("a cell already searched gives nothing more", () => {
    expect(displacedTo(armed, "G7", "B2").sides[ME].weapons.bomb).toBe(1);
  });

  test("the parts of a bomb on the island do nothing, even to a buried black hole", () => {
    const after = displacedTo(armed, "bomb G7", "B4");
    expectMarks(
      after,
      THEM,
      `. . . o
       . _ _ :`,
    );
    expectMarks(after, ME, ".");
    expect(lastAttack(displacedTo(armed, "bomb G7", "C3")).effects).toEqual([]);
  });

  test("a sonar on the island counts the sea round it alone", () => {
    expect(lastAttack(displacedTo(armed, "sonar G7", "B3")).effects).toMatchObject([{ count: 2 }]);
  });
});
