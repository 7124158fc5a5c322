import { expect, test } from "vitest";
import { outcomeOf } from "./outcome.ts";
import { scoreOf } from "./score.ts";

const rules = {
  rankingScores: (points) => points,
  outcome: (points) => ({ winners: [points.indexOf(Math.max(...points))] }),
};

test.each([
  ["nobody leaves", [5, 9, 5, 1], [], undefined, [1], [2, 1, 2, 4]],
  ["the leader leaves", [142, 27, 3], [[0]], undefined, [1], [3, 1, 2]],
  ["two leave in turn", [9, 8, 1, 1], [[1], [0]], undefined, [2, 3], [3, 4, 1, 1]],
  ["the last person leaves two bots", [9, 8, 1, 2], [[0], [1]], "resigned", [3], [4, 3, 2, 1]],
  ["both run out of time", [3, 4], [[0, 1]], "forfeited", [], [1, 1]],
  ["the last two run out of time", [3, 4, 5], [[2], [0, 1]], "forfeited", [], [1, 1, 3]],
  ["the record is too long", [3, 4], [], "too-long", [], [2, 1]],
])("when %s", (_, points, groups, earlyEnd, winners, placings) => {
  expect(outcomeOf(rules, points, points.length, { groups, earlyEnd })).toMatchObject({ winners, placings });
});

test("a seat that gave up has no score, and those who played on keep theirs", () => {
  const points = [142, 27, 3];
  const result = { outcome: outcomeOf(rules, points, 3, { groups: [[0]] }), stats: { points } };
  expect([0, 1, 2].map((seat) => scoreOf({ stat: "points" }, result, seat))).toEqual([undefined, 27, 3]);
});
