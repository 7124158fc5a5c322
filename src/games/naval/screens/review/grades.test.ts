// Tests how the review grades Naval Battle shots for skill and luck.

import { expect, test } from "vitest";
import { grade, summarise } from "./grades.ts";

const options = { size: 6, island: false };
const target = { marks: Array(36).fill("unknown") };
const chances = Object.assign(Array(36).fill(0.125), { 7: 0.5, 8: 0.25 });
const shot = (weapon, aimed, effects, landed = aimed) =>
  grade(options, target, chances, { seat: 0, weapon, aimed, landed, effects });
const hit = { type: "hit", owner: 1 };

test.each([
  [
    "a missile is compared with the best cell",
    shot("missile", 8, [hit]),
    { expected: 0.25, hits: 1, best: { cell: 7, expected: 0.5 } },
  ],
  [
    "a bomb is compared with the best bomb",
    shot("bomb", 0, []),
    { expected: 0.375, hits: 0, best: { cell: 7, expected: 1.125 } },
  ],
  ["a shot that a tornado displaced is all luck", shot("missile", 0, [hit], 7), { expected: 0.5, hits: 1 }],
  [
    "a hit on one's own grid is no hit",
    shot("missile", 7, [{ ...hit, owner: 0 }]),
    { expected: 0.5, hits: 0, best: { cell: 7, expected: 0.5 } },
  ],
  ["a sonar is not graded", shot("sonar", 7, []), { expected: 0, hits: 0 }],
])("%s", (_, graded, wanted) => expect(graded).toEqual(wanted));

test("a poor shot that hits is luck, and not skill", () => {
  expect(summarise([shot("missile", 0, [hit]), shot("sonar", 0, [])])).toEqual({ skill: 0.25, luck: 0.875 });
});
