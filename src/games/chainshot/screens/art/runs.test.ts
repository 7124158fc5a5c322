import { expect, test } from "vitest";
import { groupAt, positionOf, without } from "../../rules/position.ts";
import { removedSpots, runsOf } from "./runs.ts";

const before = positionOf([[0], [0, 1, 2], [3, 4]]);
const group = groupAt(before, { row: 0, column: 0 });
const after = without(before, group);

test("gems that fall and slide together are one run", () => {
  expect(runsOf(after, before)).toMatchObject([
    { column: 0, row: 0, colours: "12", fell: 1, slid: 1 },
    { column: 1, row: 0, colours: "34", fell: 0, slid: 1 },
  ]);
  expect(removedSpots(after, before)).toEqual(group);
});

test("after an undo, the gems that come back stay still, and the others go back", () => {
  expect(runsOf(before, after).filter(({ column }) => column === 1)).toMatchObject([
    { row: 0, colours: "0", fell: 0, slid: 0 },
    { row: 1, colours: "12", fell: -1, slid: -1 },
  ]);
  expect(removedSpots(before, after)).toEqual([]);
});
