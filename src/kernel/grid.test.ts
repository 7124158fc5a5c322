import { expect, test } from "vitest";
import { allCells, makeCellName, neighbours, parseCellName, SIDES_AND_CORNERS } from "./grid.ts";

test("neighbours stop at the edge", () => {
  expect([0, 2, 4].map((cell) => neighbours(3, cell))).toEqual([
    [1, 3],
    [1, 5],
    [1, 3, 5, 7],
  ]);
  expect(neighbours(3, 6, SIDES_AND_CORNERS)).toEqual([3, 4, 7]);
});

test("a cell's name is its row's letter and its column's number", () => {
  expect([0, 16, 99].map((cell) => makeCellName(10, cell))).toEqual(["A1", "B7", "J10"]);
  expect(allCells(7).map((cell) => parseCellName(7, makeCellName(7, cell).toLowerCase()))).toEqual(allCells(7));
});

test.each(["", "A0", "A7", "G1", "1A"])("%j is no cell of a grid of 6", (name) => {
  expect(parseCellName(6, name)).toBeUndefined();
});
