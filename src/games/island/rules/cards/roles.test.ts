// Tests the power of each role under Sunken Island's Cards rules.

import { expect, test } from "vitest";
import { makeCellName } from "../../../../kernel/grid.ts";
import { after, attempt, cardsStateOf } from "../../testing/cards-diagram.ts";
import { cellNamed } from "../../testing/keys-diagram.ts";
import { legalMoves } from "./moves.ts";

const targets = ({ position }, type, seat = 0) =>
  legalMoves(position, seat)
    .filter((move) => move.type === type)
    .map(({ cell }) => makeCellName(6, cell))
    .join(" ");
const as = (role, diagram, more = {}, other = role === "engineer" ? "messenger" : "engineer") =>
  cardsStateOf(diagram, { roles: [role, other], ...more });
const refusal = (state, text) => attempt(state, text).error?.code;

const SHORE = `
  ~  .  #  .  .  .
  ~  1  ~  #  .  .
  .  #  .  .  .  .
  -  -  .  .  .  2H`;

test.each([
  ["messenger", "move", "A2 B1 B3"],
  ["messenger", "dry", "B1 B3"],
  ["explorer", "move", "A1 A2 B1 B3 C1 C3"],
  ["explorer", "dry", "A1 B1 B3"],
  ["diver", "move", "A1 A2 A4 B1 B3 B5 C1 C3 C4"],
  ["messenger", "fly", ""],
  ["messenger", "lead", ""],
])("the %s can %s: %s", (role, type, cells) => {
  expect(targets(as(role, SHORE), type)).toBe(cells);
});

test("the Pilot flies anywhere for one action, once a turn", () => {
  const start = as("pilot", SHORE, { floods: "F1 F2 F3 F4" });
  expect(refusal(start, "fly A3")).toBe("tile-sunk");
  const flown = after(start, "fly F6");
  expect([flown.position.actionsLeft, refusal(flown, "fly A1")]).toEqual([2, "already-flown"]);
  expect(refusal(after(flown, "end, end"), "fly A1")).toBeUndefined();
});

test.each([
  ["dry B1, dry B3", 2],
  ["dry B1, move B3, dry B3", 0],
  ["move B1, move B2, dry B1, dry B3", 0],
])("the Engineer dries two tiles for one action: %s leaves %i", (moves, left) => {
  const { actionsLeft, island } = after(as("engineer", SHORE), moves).position;
  expect([actionsLeft, ...["B1", "B3"].map((name) => island.tiles[cellNamed(name)].level)]).toEqual([
    left,
    "dry",
    "dry",
  ]);
});

test("the Engineer's third tile takes another action", () => {
  expect(after(as("engineer", "~ 1~ ~ 2H"), "dry A1, dry A2, dry A3").position.actionsLeft).toBe(1);
});

test.each([
  ["engineer", "B1 B2 C1"],
  ["explorer", "A3 B1 B2 B3 C1 C2 C3"],
  ["diver", "A3 B1 B2 C1"],
])("the Navigator leads the %s to %s", (role, cells) => {
  const start = as("navigator", "2 # . . 1H", {}, role);
  expect(targets(start, "lead")).toBe(cells);
  expect(refusal(start, "lead 1 A4")).toBe("lead-another");
  expect(after(start, "lead 2 C1").position).toMatchObject({ actionsLeft: 2, island: { pawns: [4, 12] } });
});

test.each([
  ["messenger", "1 . 2H", undefined],
  ["pilot", "1 2H", "nobody-here"],
  ["pilot", "12H", undefined],
])("the %s giving on %s: %s", (role, diagram, code) => {
  expect(refusal(as(role, diagram, { held: "f" }), "give 2 fire")).toBe(code);
});

const sunkUnder = (role, diagram) => after(as(role, diagram, { floods: "B2 F6" }), "end");
const REEF = `
  .  #  .  .
  #  1~ .  .
  .  #  #  2H`;

test.each([
  ["messenger", "B3"],
  ["explorer", "A1 A3 B3 C1"],
  ["diver", "B3"],
])("the %s swims to %s", (role, cells) => {
  expect(targets(sunkUnder(role, REEF), "swim")).toBe(cells);
});

test("with no tile beside them the Diver swims to a nearest, never the one that sank, the Pilot anywhere, and another drowns", () => {
  const cutOff = REEF.replace("1~ .", "1~ #");
  expect(targets(sunkUnder("diver", cutOff), "swim")).toBe("A1 A3 B4 C1 D2");
  expect(targets(sunkUnder("pilot", cutOff), "swim").split(" ")).toHaveLength(30);
  expect(sunkUnder("messenger", cutOff).position.ending).toMatchObject({ reason: "drowned", cell: cellNamed("B2") });
});
