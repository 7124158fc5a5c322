// Tests that the hint's advice only ever improves.
import { expect, test } from "vitest";
import { parseRows } from "../rules/rows.ts";
import { startState, statesAlong } from "../rules/state.ts";
import { withLine } from "./best-moves.ts";
import { keyOf } from "./plan.ts";

const start = parseRows(["RRGGRR"]);
const lineOf = (...columns) => {
  const moves = columns.map((column) => ({ row: 0, column }));
  return { moves, score: statesAlong(startState(start), moves).at(-1).score, cleared: true };
};
const [greedy, patient] = [lineOf(0, 0, 0), lineOf(2, 0)];

test.each([
  ["after", [greedy, patient]],
  ["before", [patient, greedy]],
])("the better line holds, when it comes %s the worse", (_, lines) => {
  const best = lines.reduce((known, line) => withLine(known, start, line), new Map());
  expect(best.get(keyOf(start))).toEqual({ move: { row: 0, column: 2 }, points: 1004 });
  expect(best.get(keyOf(parseRows(["GGRR"])))).toEqual({ move: { row: 0, column: 0 }, points: 1000 });
});
