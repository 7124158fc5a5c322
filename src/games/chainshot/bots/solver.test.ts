// Tests the Chain Shot solver: that its lines are legal, optimal on small boards, and strong on standard ones.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { dealRandom } from "../rules/deal.ts";
import { countColours, endPoints, groupsOf, MAX_COLOURS, MAX_SIDE, pointsFor, without } from "../rules/position.ts";
import { startState, statesAlong } from "../rules/state.ts";
import { FEATURES_PER_TILE } from "./features.ts";
import { WEIGHTS } from "./network.ts";
import { inSteps, inTime, solve } from "./solver.ts";
import weights from "./weights.json";

const chanceOf = (seed) => new Chance(streamOf(seedFromText(seed), "test"));
const boards = (side, colours) =>
  fc
    .record({
      width: fc.integer({ min: 1, max: side }),
      height: fc.integer({ min: 1, max: side }),
      colours: fc.integer({ min: 1, max: colours }),
      seed: fc.string(),
    })
    .map((size) => dealRandom(size, chanceOf(size.seed)));
const standard = (seed) => dealRandom({ width: 15, height: 15, colours: 5 }, chanceOf(seed));

function bestByEveryLine(position) {
  const scores = groupsOf(position).map((group) => pointsFor(group.length) + bestByEveryLine(without(position, group)));
  return scores.length > 0 ? Math.max(...scores) : endPoints(countColours(position));
}

test("the weights fit the network, and a tile's inputs fit in 16 bits", () => {
  expect(weights).toHaveLength(WEIGHTS);
  expect(FEATURES_PER_TILE * Math.max(...weights.map(Math.abs))).toBeLessThan(2 ** 15);
});

test("a line replays to its end and to its score, on any board", () => {
  const holds = (position) => {
    const { score, cleared, moves } = solve(position, chanceOf("any"), inSteps(3000));
    const end = statesAlong(startState(position), moves).at(-1);
    expect([end.over, end.score, end.position.length === 0]).toEqual([true, score, cleared]);
  };
  fc.assert(fc.property(boards(MAX_SIDE, MAX_COLOURS), holds), { seed: 1, numRuns: 30 });
});

test("on a small board it finds the best line there is, and stops with its budget unspent", () => {
  const holds = (position) => {
    expect(solve(position, chanceOf("any"), () => 1e-9).score).toBe(bestByEveryLine(position));
  };
  fc.assert(fc.property(boards(4, 3), holds), { seed: 1, numRuns: 100 });
});

test("it reports better and better lines, and has one even with no time", () => {
  const reported = [];
  const best = solve(standard("one"), chanceOf("any"), inSteps(30_000), (line) => reported.push(line.score));
  expect(reported.length).toBeGreaterThan(1);
  expect(reported).toEqual([...new Set(reported)].sort((a, b) => a - b));
  expect(reported.at(-1)).toBe(best.score);
  let now = 0;
  expect(
    solve(
      standard("one"),
      chanceOf("any"),
      inTime(1, () => now++),
    ).moves.length,
  ).toBeGreaterThan(0);
});

test("it copes with a coarse clock, which has not moved after the first beams", () => {
  let readings = 0;
  const budget = inTime(1, () => Math.floor(readings++ / 4));
  expect(solve(standard("one"), chanceOf("any"), budget).moves.length).toBeGreaterThan(0);
});

test("a small budget averages over 2,700 on standard boards", () => {
  const scores = [..."abcdef"].map((seed) => solve(standard(seed), chanceOf(seed), inSteps(40_000)).score);
  expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(2700);
});
