import { expect, test } from "vitest";
import { openTestStore } from "../testing/database.ts";
import { addDailyScore, readDailyLeaderboard } from "./queries.ts";

const { db, person } = await openTestStore();

test("a daily leaderboard has the best ten and the caller, and keeps each player's first result", async () => {
  const key = { game: "naval", day: "2027-01-10", category: "" };
  const enter = async (name, score) =>
    addDailyScore(db, { ...key, player: (await person(name)).player, score, sort_key: -score, time: Date.now() }, name);
  for (let score = 1; score <= 12; score++) await enter(`p${score}`, score);
  await enter("p1", 99);
  const { players, lines } = await readDailyLeaderboard(db, key, (await person("p1")).player);
  expect([players, lines.length, lines[0], lines.at(-1)]).toEqual([
    12,
    11,
    { rank: 1, name: "p12", score: 12, yours: false },
    { rank: 12, name: "p1", score: 1, yours: true },
  ]);
});
