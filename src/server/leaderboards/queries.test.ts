import { expect, test } from "vitest";
import { eventDelivery } from "../matches/finished-log/delivery.ts";
import { openTestStore } from "../testing/database.ts";
import { feature } from "./feature.ts";
import { readLeaderboards } from "./queries.ts";

const { db, store, person, addMatch } = await openTestStore();
const deliver = eventDelivery({
  db,
  damage: store.damage,
  readers: [feature.matchFinishedReader],
  onError: expect.fail,
});

async function linesOf(game) {
  await deliver();
  const leaderboards = await readLeaderboards(db, store.damage, game);
  return leaderboards.map(({ lines }) => lines.map(({ name, score }) => `${name} ${score}`));
}

test.each([
  ["highest", "panels", {}, ["ann 9", "bob 7"]],
  ["lowest", "naval", { mode: "practice" }, ["ann 3", "bob 7"]],
])("a leaderboard keeps each player's best, where that is the %s", async (_best, game, options, lines) => {
  for (const [name, score] of [
    ["ann", 5],
    ["bob", 7],
    ["ann", 9],
    ["ann", 3],
    ["ann", 4],
  ])
    await (await addMatch(game, [await person(name)], { options })).finish({ score });
  expect(await linesOf(game)).toEqual([lines]);
});

test("a match between two, an unranked run and a run with no score do not enter", async () => {
  await (await addMatch("words", [await person(), await person()])).finish({ score: 9 }, { score: 3 });
  const unranked = await addMatch("chainshot", [await person()]);
  const settings = { status: "over", date: unranked.metadata.date, ranked: false };
  await unranked.commit({ settings, results: [{ result: "none", score: 9, gaveUp: false }] });
  await (await addMatch("chainshot", [await person()])).finish({});
  expect([await linesOf("words"), await linesOf("chainshot")]).toEqual([[], []]);
});
