// Tests how matches earn stars and open steps.
import { expect, test } from "vitest";
import { goalInPlay, progressOf } from "./ladder.ts";

const step = (size) => ({
  id: `size ${size}`,
  options: { size, traps: [] },
  seats: ["person", "easy"],
  goals: ["win", { stat: "shots", atMost: 20 }, { stat: "points", atLeast: 5 }],
});
const ladder = { steps: [step(1), step(2), step(3)], freeOptions: ["language"] };

const attempt = ({ size = 1, winners = [0], reason, shots = 20, points = 5, options, ...others } = {}) => ({
  options: { size, traps: [], ...options },
  players: [{ name: "Ann" }, { name: "", bot: "easy" }],
  marks: [],
  result: { outcome: { winners, reason }, stats: { shots: [shots, 0], points: [points, 0] } },
  ...others,
});

test.each([
  ["every goal, just", {}, 3],
  ["one point too few", { points: 4 }, 2],
  ["one shot too many, whatever the points", { shots: 21 }, 1],
  ["a loss", { winners: [1] }, 0],
  ["a hint", { marks: ["hint"] }, 1],
  ["the mark of a file", { marks: ["loaded"] }, 0],
  ["no end yet", { result: undefined }, 0],
  ["a free option", { options: { language: "fr" } }, 3],
  ["an option that is off", { options: { again: false } }, 3],
  ["one more option", { options: { again: true } }, 0],
  ["another list", { options: { traps: ["tornado"] } }, 0],
  ["another bot", { players: [{ name: "" }, { name: "", bot: "expert" }] }, 0],
])("the stars of a match with %s", (_, changes, stars) => {
  expect(progressOf(ladder, [attempt(changes)]).stars).toEqual([stars, 0, 0]);
});

test("a score that is given up earns nothing", () => {
  const solo = { steps: [{ ...step(1), goals: Array(3).fill({ stat: "points", atLeast: 1 }) }] };
  const starsFor = (reason) => progressOf(solo, [attempt({ winners: [], reason })]).stars;
  expect([starsFor("stuck"), starsFor("resigned")]).toEqual([[3], [0]]);
});

test.each([
  ["nothing played", [], { stars: [0, 0, 0], reached: 0, next: 0 }],
  ["the best attempt", [{ shots: 30 }, {}, { winners: [1] }], { stars: [3, 0, 0], reached: 1, next: 1 }],
  ["earlier matches deleted", [{ size: 2 }], { stars: [0, 3, 0], reached: 2, next: 2 }],
  ["every step passed", [{}, { size: 2, points: 0 }, { size: 3 }], { stars: [3, 2, 3], reached: 3, next: 1 }],
])("progress with %s", (_, attempts, progress) => {
  expect(progressOf(ladder, attempts.map(attempt))).toEqual(progress);
});

const LIMITS = ["win", { stat: "count", atMost: 20 }, { stat: "count", atMost: 10 }];
const SCORES = [10, 20, 30].map((atLeast) => ({ stat: "count", atLeast }));

test.each([
  ["limits", 10, 2, LIMITS],
  ["limits", 11, 1, LIMITS],
  ["limits", 21, 0, LIMITS],
  ["scores", 9, 0, SCORES],
  ["scores", 10, 1, SCORES],
  ["scores", 99, 2, SCORES],
])("with %s and a count of %i so far, goal %i is in play", (_, count, index, goals) => {
  expect(goalInPlay(goals, { count: [count] })).toBe(goals[index]);
});
