import { expect, test } from "vitest";
import { bestOfStats } from "./highlights.ts";
import { uniqueName } from "./membership.ts";
import { rankRace, teamStandingsOf } from "./scoring.ts";

// Each racer is `score/cost`, or `-` if they never moved. Each result is `rank:points`, in the same order.
test.each([
  ["9/0 5/0 7/0", "1:3 3:1 2:2"],
  ["17/40 17/31 12/20", "2:2 1:3 3:1"],
  ["9/0 9/0 2/0", "1:2 1:2 3:1"],
  ["9/0 0/0 0/5 0/0", "1:4 2:1 2:1 2:1"],
  ["- 0/0 - 3/9", "3:0 2:1 3:0 1:4"],
])("a race of %s gives %s", (racers, expected) => {
  const given = racers.split(" ").map((text, number) => {
    const [score, cost] = text.split("/").map(Number);
    return { number, score: text === "-" ? undefined : { score, cost } };
  });
  const results = rankRace(given).sort((a, b) => a.number - b.number);
  expect(results.map(({ rank, points }) => `${rank}:${points}`).join(" ")).toBe(expected);
});

test("a smaller team wins with the better average", () => {
  const standings = [
    ["suns", 5],
    ["suns", 4],
    ["suns", 4],
    ["moons", 5],
    ["moons", 4],
  ].map(([team, points]) => ({ team, points }));
  expect(teamStandingsOf(3, standings)).toEqual([
    { team: "moons", rank: 1, points: 4.5 },
    { team: "suns", rank: 2, points: 4.3 },
    { team: "stars", rank: 3, points: 0 },
  ]);
});

test("a highlight adds up a player's seats, credits all who tie, and leaves out bots and, if asked, losers", () => {
  const matches = [
    { stats: { dried: [2, 3], shots: [9, 9] }, winners: [], numbers: [1, 1] },
    { stats: { dried: [5, 8], shots: [30, 29] }, winners: [0], numbers: [2, undefined] },
    { stats: { dried: [0, 1], shots: [24, 25] }, winners: [1], numbers: [3, 4] },
  ];
  const stats = [{ stat: "dried" }, { stat: "shots", winnersOnly: true, lowerIsBetter: true }, { stat: "none" }];
  expect(bestOfStats(stats, matches).map(({ items }) => items)).toEqual([
    [{ value: 5, by: [1, 2] }],
    [{ value: 25, by: [4] }],
    [],
  ]);
});

test.each([
  ["Léa", ["Le\u0301a", "LÉA (2)"], "Léa (3)"],
  ["a".repeat(24), ["a".repeat(24)], `${"a".repeat(20)} (2)`],
  [`a${"𝒜".repeat(11)}`, [`a${"𝒜".repeat(11)}`], `a${"𝒜".repeat(9)} (2)`],
])("the name %s, beside %j, becomes %s", (wanted, others, expected) => {
  expect(
    uniqueName(
      wanted,
      others.map((name) => ({ name })),
    ),
  ).toBe(expected);
});
