import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import Libsql from "libsql";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { accepted } from "../../kernel/testing/random-play.ts";
import { readDailyLeaderboard } from "../daily/queries.ts";
import { expire } from "../expiry.ts";
import { readLeaderboards } from "../leaderboards/queries.ts";
import { createMatch } from "../lobby/create-match.ts";
import { DamagedMatchError } from "../matches/damage.ts";
import { eventDelivery } from "../matches/finished-log/delivery.ts";
import { listMyMatches } from "../matches/my-matches.ts";
import { emptyDatabase, entryAt, openTestStore } from "../testing/database.ts";
import { closeDatabase } from "./database.ts";
import { DatabaseDownError } from "./errors.ts";

afterEach(() => vi.useRealTimers());

/** An embedded database with one match. `other` is another program's connection to it. */
async function open(busyMs) {
  const { folder } = await emptyDatabase({ embedded: true });
  const { db, store, person, addMatch } = await openTestStore({ folder, busyMs });
  const other = new Libsql(join(folder, "quadrille.db"));
  onTestFinished(() => other.close());
  const ada = await person("Ada");
  const create = () => createMatch(store, { game: "panels", options: {}, seats: [ada] });
  const { id, commit } = await addMatch("panels", [ada]);
  const move = (sequence, padding = "") => commit({ entries: [entryAt(sequence, { padding })] });
  return { folder, db, store, other, id, player: ada.player, create, move };
}

test("every kind of write fails while another program holds the lock, and works again afterwards", async () => {
  const { db, store, other, id, create, move } = await open(0);
  other.exec("begin immediate");
  await expect(create()).rejects.toThrow(DatabaseDownError);
  await expect(store.takeOver(id, "first")).rejects.toThrow(DatabaseDownError);
  await expect(expire(db, { now: 0 })).rejects.toThrow(DatabaseDownError);
  expect(await move(0)).toBe("failed");
  other.exec("update matches set clock = 5; commit");
  expect([(await create()).ok, await move(0), (await store.read(id)).clock]).toEqual([true, "stored", 5]);
});

test("a write waits for a short lock, without blocking the process", async () => {
  const { store, other, id, move } = await open(60_000);
  other.exec("begin immediate");
  const writes = Promise.all([store.takeOver(id, "first"), move(0)]);
  await setImmediate();
  other.exec("commit");
  expect((await writes)[1]).toBe("stored");
});

test("once closed, the main file holds everything, though another program has it open", async () => {
  const { folder, db, other, id, move } = await open();
  other.exec("select * from matches");
  await move(0);
  await closeDatabase(db);
  const copy = join(folder, "copy");
  mkdirSync(copy);
  copyFileSync(join(folder, "quadrille.db"), join(copy, "quadrille.db"));
  const { store: copied } = await openTestStore({ folder: copy });
  expect((await copied.read(id)).entries).toHaveLength(1);
});

test("closing says so when a reader keeps moves out of the main file", async () => {
  const { db, other, move } = await open(0);
  other.exec("begin; select * from matches");
  await move(0);
  await expect(closeDatabase(db)).rejects.toThrow("Another program");
});

test("a write that comes during the close is refused", async () => {
  const { db, store, id, create } = await open();
  const results = await Promise.allSettled([closeDatabase(db), store.takeOver(id, "first"), create()]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected"]);
});

test("bytes that are not UTF-8 spoil only their own row", async () => {
  const { db, store, other, id, player, create } = await open();
  const kept = accepted(await create());
  const bytes = "cast(x'41ff' as text)";
  other.exec(`update matches set options = ${bytes}, game = ${bytes}, seed = ${bytes}, date = ${bytes} where id = '${id}';
    update player_names set name = ${bytes};
    insert into chat_lines values ('${kept.id}', 0, 0, ${bytes});
    insert into entries values ('${kept.id}', 0, ${bytes}, 0, 0);
    insert into leaderboard_scores select 'panels', '', player, id, '${kept.id}', ${bytes}, 1, 1, 1 from player_names;
    insert into daily_scores select 'panels', 'day', '', player, id, 1, 1, 1 from player_names`);
  expect(await listMyMatches(db, store.damage, { player, hash: "" })).toMatchObject([{ id: kept.id }]);
  await expect(store.find("id", id)).rejects.toThrow(DamagedMatchError);
  await expect(store.read(kept.id)).rejects.toThrow(DamagedMatchError);
  expect(await readLeaderboards(db, store.damage, "panels")).toEqual([]);
  const { lines } = await readDailyLeaderboard(db, { game: "panels", day: "day", category: "" });
  expect(lines).toMatchObject([{ name: "A\ufffd" }]);
});

test("the health check fails while the database is read-only, recovers, and leaves no row", async () => {
  const { db, store } = await open();
  vi.useFakeTimers({ toFake: ["performance"] });
  await sql`pragma query_only = on`.execute(db);
  await expect(store.checkHealth()).rejects.toThrow(DatabaseDownError);
  await sql`pragma query_only = off`.execute(db);
  vi.advanceTimersByTime(1000);
  await store.checkHealth();
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  expect([(await rows("matches")).length, await rows("entries")]).toEqual([1, []]);
});

test("a move that does not fit on the disk fails the health check, until a move is stored or ten seconds pass", async () => {
  const { db, store, move } = await open();
  vi.useFakeTimers({ toFake: ["performance"] });
  const large = "x".repeat(50_000);
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await move(0, large)).toBe("failed");
  await expect(store.checkHealth()).rejects.toThrow("latest commit failed");
  expect(await move(0)).toBe("stored");
  await store.checkHealth();
  expect(await move(1, large)).toBe("failed");
  vi.advanceTimersByTime(10_000);
  await store.checkHealth();
});

test("the event of a match that was deleted by hand does not keep a reader busy", async () => {
  const { db, store, other, id } = await open();
  other.exec(`insert into match_finished_events (match, time) values ('${id}', 0);
    pragma foreign_keys = off; delete from matches`);
  const readers = [{ name: "one", read: expect.fail }];
  expect(await eventDelivery({ db, damage: store.damage, readers, onError: expect.fail })()).toBe(true);
});
