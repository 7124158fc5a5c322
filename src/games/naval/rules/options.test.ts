// Tests the defaults and the limits of Naval Battle's options.

import { expect, test } from "vitest";
import { allCells, makeCellName } from "../../../kernel/grid.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { optionsOf } from "../testing/scenario.ts";
import rules from "./index.ts";
import { fleetCap, isIsland } from "./options.ts";
import { ITEM_KINDS, SHIP_KINDS, SHIP_LENGTH } from "./pieces.ts";

test("the default is a grid of 10, no island, and one of everything", () => {
  const ones = Object.fromEntries([...SHIP_KINDS, ...ITEM_KINDS].map((kind) => [kind, 1]));
  expect(optionsOf()).toEqual({ mode: "battle", size: 10, island: false, ...ones });
  expect(SHIP_LENGTH).toEqual({ carrier: 5, cruiser: 4, destroyer: 3, submarine: 3, torpedoBoat: 2 });
});

test("the cap on ship cells grows with the sea", () => {
  expect([6, 7, 8, 9, 10].map((size) => fleetCap({ size, island: false }))).toEqual([17, 17, 22, 28, 35]);
  expect([7, 8, 9, 10].map((size) => fleetCap({ size, island: true }))).toEqual([17, 17, 22, 29]);
});

test.each([
  [{ size: 5 }, { code: "bad-option", field: "size" }],
  [{ size: 11 }, { code: "bad-option", field: "size" }],
  [{ carrier: 4 }, { code: "bad-option", field: "carrier" }],
  [{ tornado: -1 }, { code: "bad-option", field: "tornado" }],
  [{ size: 6, island: true }, { code: "island-too-big" }],
  [Object.fromEntries(SHIP_KINDS.map((kind) => [kind, 0])), { code: "no-ship" }],
  [
    { size: 7, submarine: 0, cruiser: 2 },
    { code: "fleet-over-cap", cells: 18, cap: 17 },
  ],
])("%j is refused", (options, error) => {
  expect(checkSetup(rules, options, 2)).toMatchObject({ error });
});

test.each([1, 3])("it is not a game for %i", (seats) => {
  expect(checkSetup(rules, {}, seats).error).toMatchObject({ code: "seats-exactly", min: 2 });
});

test.each([
  [7, "B2", "E5"],
  [8, "C3", "F6"],
  [9, "C3", "F6"],
  [10, "D4", "G7"],
])("on a grid of %i the island runs from %s to %s", (size, first, last) => {
  const names = allCells(size).flatMap((cell) =>
    isIsland({ size, island: true }, cell) ? makeCellName(size, cell) : [],
  );
  expect([names.length, names[0], names.at(-1)]).toEqual([16, first, last]);
});
