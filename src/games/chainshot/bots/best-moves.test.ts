// Tests that the hint's advice only ever improves.
import { expect, test } from "vitest";
import { parseRows } from "../rules/rows.ts";
import { pointsFrom, withLine } from "./best-moves.ts";
import { keyOf } from "./plan.ts";

/** Adds lines, each a board of one row and the columns of its moves, and returns the advice for the first board. */
function adviceAfter(...lines) {
  const movesAt = (columns) => columns.map((column) => ({ row: 0, column }));
  const known = lines.reduce((best, [row, columns]) => withLine(best, parseRows([row]), movesAt(columns)), new Map());
  const key = keyOf(parseRows([lines[0][0]]));
  return { column: known.get(key).move.column, points: pointsFrom(known, key) };
}

test("the better line holds, whether it comes before or after the worse", () => {
  const [greedy, patient] = [
    ["RRGGRR", [0, 0, 0]],
    ["RRGGRR", [2, 0]],
  ];
  expect(adviceAfter(greedy, patient)).toEqual({ column: 2, points: 1004 });
  expect(adviceAfter(patient, greedy)).toEqual({ column: 2, points: 1004 });
});

test("a better end counts for the move before it, which a middling line then does not replace", () => {
  const poor = ["YYRRRGGRRRBBRR", [0, 0, 0, 0, 0, 0]];
  const betterEnd = ["RRRGGRRRBBRR", [3, 6, 0]];
  const middling = ["YYRRRGGRRRBBRR", [5, 2, 0, 0, 0]];
  expect(adviceAfter(poor, middling)).toEqual({ column: 5, points: 1016 });
  expect(adviceAfter(poor, betterEnd, middling)).toEqual({ column: 0, points: 1036 });
});
