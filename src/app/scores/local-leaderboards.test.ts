// Tests the leaderboards and the results against bots that are computed from saved matches.

import { expect, test } from "vitest";
import { BOT, PERSON, race } from "../../kernel/testing/race.ts";
import { leaderboardsOf, tallyByBot } from "./local-leaderboards.ts";

let time = 0;
const finished = (total, winners, more = {}, reason = undefined) => ({
  options: {},
  players: [PERSON, BOT],
  marks: [],
  touched: ++time,
  result: { outcome: { winners, reason }, stats: { total: [total, 99] } },
  ...more,
});
const ranks = (rules, matches) =>
  leaderboardsOf(rules, matches).map(({ key, rows }) => [
    key,
    rows.map(({ rank, score }) => `${rank ?? "-"}:${score}`).join(" "),
  ]);

const MATCHES = [
  finished(5, [0]),
  finished(9, [0], { marks: ["hint"] }),
  finished(7, [1]),
  finished(3, [0]),
  finished(8, [0], {}, "resigned"),
  finished(4, [0], { options: { goal: 10 } }),
  finished(6, [0], { options: { unknown: 1 }, players: [PERSON, PERSON] }),
  { ...finished(6, []), result: undefined },
];

test("each category ranks its people's scores, and lists a marked one without a rank", () => {
  expect(ranks(race, MATCHES)).toEqual([
    ["goal=20", "-:9 1:7 2:5 3:3"],
    ["goal=10", "1:4"],
  ]);
});

test("a score that counts what a win took is better when low, and a loser has none", () => {
  const rules = { ...race, scoring: (options) => ({ ...race.scoring(options), toWin: true }) };
  expect(ranks(rules, MATCHES)[0]).toEqual(["goal=20", "1:3 2:5 -:9"]);
});

test("online, only this browser's seat scores", () => {
  expect(ranks(race, [finished(5, [0], { players: [PERSON, PERSON], onlineSeat: 1 })])).toEqual([["goal=20", "1:99"]]);
});

test("wins and losses against a bot leave out marked matches", () => {
  expect(tallyByBot(MATCHES)[0]).toEqual({ level: "easy", won: 4, lost: 1, even: 0 });
});
