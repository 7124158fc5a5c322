import { expect, test } from "vitest";
import { DAY_MS } from "../kernel/calendar.ts";
import { addDailyScore } from "./daily/queries.ts";
import { expire } from "./expiry.ts";
import { feature as leaderboards } from "./leaderboards/feature.ts";
import { eventDelivery } from "./matches/finished-log/delivery.ts";
import { entryAt, openTestStore } from "./testing/database.ts";

test("a lobby goes after a day, other matches and dailies when told, a scored run never, and names with their last use", async () => {
  const { db, store, person, addMatch } = await openTestStore();
  const matches = [];
  for (const name of ["lobby", "playing", "scored"]) matches.push(await addMatch("panels", [await person(name)]));
  await matches[1].setStatus("playing", { entries: [entryAt(0)] });
  await matches[2].finish({ score: 1 });
  await eventDelivery({
    db,
    damage: store.damage,
    readers: [leaderboards.matchFinishedReader],
    onError: expect.fail,
  })();
  const { player } = await person("daily");
  await addDailyScore(
    db,
    { game: "naval", day: "", category: "", player, score: 1, sort_key: 1, time: Date.now() },
    "daily",
  );
  await person("spectator");

  async function leftAfter(days, keepDays) {
    await expire(db, { now: Date.now() + days * DAY_MS, keepDays });
    const names = await db.selectFrom("player_names").select("name").orderBy("name").execute();
    return {
      matches: await Promise.all(matches.map(async ({ id }) => (await store.read(id)) !== undefined)),
      names: names.map(({ name }) => name).join(" "),
      players: (await db.selectFrom("players").select("id").execute()).length,
    };
  }
  expect(await leftAfter(0.9, 1)).toEqual({
    matches: [true, true, true],
    names: "daily lobby playing scored",
    players: 5,
  });
  expect(await leftAfter(900)).toEqual({ matches: [false, true, true], names: "daily playing scored", players: 3 });
  expect(await leftAfter(31, 30)).toEqual({ matches: [false, false, true], names: "scored", players: 1 });
});
