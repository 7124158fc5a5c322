import { sql } from "kysely";
import { expect, test } from "vitest";
import { readDailyLeaderboard } from "../daily/queries.ts";
import { readLeaderboards } from "../leaderboards/queries.ts";
import { DamagedMatchError } from "../matches/damage.ts";
import { openTestStore } from "../testing/database.ts";
import { expectedOf, releasedDatabase } from "../testing/released-database.ts";
import { openDatabase } from "./database.ts";

const { playing, scores } = expectedOf("server-1");

test("a database from a newer release is refused", async () => {
  const { db, settings } = await openTestStore();
  await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(db);
  await expect(openDatabase(settings)).rejects.toThrow("newer release");
});

test("the first release's database opens whole", async () => {
  const { db, store } = await openTestStore(await releasedDatabase("server-1"));
  const {
    header: { format, marks, ...header },
    code,
    seats,
    chat,
  } = playing.paper;
  const { player } = await db
    .selectFrom("device_tokens")
    .selectAll()
    .where("hash", "=", seats[0].player)
    .executeTakeFirst();
  expect(await store.read(header.id)).toEqual({
    metadata: {
      ...header,
      code,
      chat,
      status: "playing",
      quick: false,
      ranked: false,
      seats: [{ name: "Zoé", player }, seats[1]],
    },
    clock: playing.clock,
    entries: playing.entries,
  });
  expect(await readLeaderboards(db, store.damage, "panels")).toEqual(scores);
});

test("a database with daily results opens whole", async () => {
  const { db } = await openTestStore(await releasedDatabase("server-2"));
  const key = { game: "naval", day: "2027-01-10", category: "cells=17,practice=true,size=10" };
  expect(await readDailyLeaderboard(db, key)).toEqual({
    players: 1,
    lines: [{ rank: 1, name: "Zoé", score: 41, yours: false }],
  });
});

test("a match that was already damaged does not stop the upgrade, and keeps its text, its moves and its score", async () => {
  const damage = "update matches set paper = substr(paper, 1, 150)";
  const { db, store } = await openTestStore(await releasedDatabase("server-1", damage));
  const { id } = playing.paper.header;
  await expect(store.read(id)).rejects.toThrow(DamagedMatchError);
  const kept = await db.selectFrom("damaged_matches").select("paper").where("match", "=", id).executeTakeFirst();
  expect(kept.paper).toHaveLength(150);
  expect(await db.selectFrom("entries").selectAll().where("match", "=", id).execute()).toHaveLength(1);
  expect(await readLeaderboards(db, store.damage, "panels")).toEqual(scores);
});

test.each([
  ["a seat that is no integer", `replace(paper, '"seat":0', '"seat":0.5')`],
  ["a NUL in a name", String.raw`replace(paper, 'Zoé', 'Z\u0000')`],
])("a match with %s counts as damaged, and keeps its seats", async (_what, paper) => {
  const { db } = await openTestStore(await releasedDatabase("server-1", `update matches set paper = ${paper}`));
  const { header, seats } = playing.paper;
  const kept = await db.selectFrom("damaged_matches").select("seats").where("match", "=", header.id).executeTakeFirst();
  expect(JSON.parse(kept.seats)).toMatchObject([{ seat: 0, player: seats[0].player }]);
});

test("a score whose match was deleted by hand, and bytes that are not UTF-8, do not stop the upgrade", async () => {
  const bytes = "cast(x'41ff' as text)";
  const damage = `pragma foreign_keys = off; delete from matches where status = 'over';
    insert into scores select id, ${bytes}, ${bytes}, ${bytes}, ${bytes}, ${bytes}, 1, 1, 1 from matches`;
  const { db, store } = await openTestStore(await releasedDatabase("server-1", damage, { embedded: true }));
  expect(await readLeaderboards(db, store.damage, "panels")).toEqual([]);
  expect((await store.read(playing.paper.header.id)).entries).toEqual(playing.entries);
});
