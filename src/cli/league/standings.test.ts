import { expect, test } from "vitest";
import { estimateMean, estimatePercentage } from "./margin.ts";
import { scheduleOf } from "./schedule.ts";
import { standingsOf } from "./standings.ts";

const [a, b, c] = ["a", "b", "c"].map((name) => ({ name, path: name }));
const POINTS = { stat: "score", mode: {} };
const COST = { ...POINTS, toWin: true };

/** Each letter is a match: the first bot won, lost, drew or forfeited. */
const pair = (bots, letters) => ({
  bots,
  matches: [...letters].map((letter) => ({
    wins: { w: [1, 0], l: [0, 1], d: [0, 0], f: [0, 1] }[letter],
    forfeits: [Number(letter === "f"), 0],
    sums: {},
  })),
});

/** Each item is a deal: the score of a win, "lost" or "forfeit". */
const deals = (bots, scores) => ({
  bots,
  matches: scores.map((score) => ({
    wins: bots.map(() => Number(typeof score === "number")),
    forfeits: bots.map((_, seat) => Number(score === "forfeit" && seat === bots.length - 1)),
    sums: { score: bots.map(() => (typeof score === "number" ? score : 1)) },
  })),
});

test("a contest ranks by points, with half a point for a draw", () => {
  expect(
    standingsOf("contest", COST, [pair([a, b], "ldlf"), pair([c, a], "wlll"), pair([b, c], "wwwd")]),
  ).toMatchObject([
    { rank: 1, bot: "b", score: 87.5, won: 6, drawn: 2, lost: 0, forfeits: 0, against: [null, 87.5, 87.5] },
    { rank: 2, bot: "a", score: 43.75, won: 3, drawn: 1, lost: 4, forfeits: 1, against: [12.5, null, 75] },
    { rank: 3, bot: "c", score: 18.75, won: 1, drawn: 1, lost: 6, forfeits: 0, against: [12.5, 25, null] },
  ]);
});

test("equals share a rank, unless one has forfeited more", () => {
  const ranksAfter = (letters) =>
    standingsOf("contest", COST, [pair([a, b], letters)]).map(({ rank, bot }) => rank + bot);
  expect([ranksAfter("wl"), ranksAfter("wf")]).toEqual([
    ["1a", "1b"],
    ["1b", "2a"],
  ]);
});

test.each([
  [
    "points",
    POINTS,
    [
      [100, "forfeit"],
      [0, -300],
      [50, -100],
    ],
    ["c -25", "a -100", "b -150"],
  ],
  [
    "shots",
    COST,
    [
      [40, "forfeit"],
      [60, 90],
      [50, 50],
    ],
    ["c 50", "a 65", "b 75"],
  ],
])("alone, a forfeit gets the deal's worst number of %s", (_, scoring, scores, expected) => {
  const played = [a, b, c].map((bot, index) => deals([bot], scores[index]));
  expect(standingsOf("solo", scoring, played).map(({ bot, score }) => `${bot} ${score}`)).toEqual(expected);
});

test("a team ranks by wins, and the quicker of two wins is the better", () => {
  const played = [deals([a, a], [20, "lost", "forfeit", "lost"]), deals([b, b], [30, 30, 30, "lost"])];
  expect(standingsOf("team", COST, played)).toMatchObject([
    { bot: "b", score: 75, forfeits: 0, against: [null, 62.5] },
    { bot: "a", score: 25, forfeits: 1, against: [37.5, null] },
  ]);
});

test("everyone meets everyone once, and is first in half of their pairs", () => {
  const bots = [..."abcde"].map((name) => ({ name, path: name }));
  const pairs = scheduleOf("contest", bots, 2, 1).map((series) => series.bots.map(({ name }) => name));
  expect(new Set(pairs.map((names) => names.toSorted().join())).size).toBe(10);
  expect(
    pairs
      .map(([first]) => first)
      .sort()
      .join(""),
  ).toBe("aabbccddee");
});

test.each([
  ["half of 100", estimatePercentage([...Array(50).fill(1), ...Array(50).fill(0)]), 50, 9.6],
  ["10 of 10", estimatePercentage(Array(10).fill(1)), 100, 18.2],
  ["three values", estimateMean([10, 20, 30]), 20, 24.8],
  ["20 values", estimateMean([...Array(20).keys()]), 9.5, 2.8],
])("the margin of %s", (_, estimate, mean, margin) => {
  expect(estimate).toEqual({ mean, margin: expect.closeTo(margin, 1) });
});
