import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import Libsql from "libsql";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { accepted } from "../../kernel/testing/random-play.ts";
import { found } from "../lobby/create-match.ts";
import { MatchStore } from "../matches/match-store.ts";
import { openDatabase } from "./database.ts";
import { DamagedMatch, DatabaseDown } from "./errors.ts";

const LISTENER = { onFailure() {}, onDamaged() {} };
afterEach(() => vi.useRealTimers());

async function open(busyMs) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  const db = await openDatabase({ folder, busyMs });
  const store = new MatchStore(db, LISTENER);
  const other = new Libsql(join(folder, "quadrille.db"));
  onTestFinished(async () => {
    other.close();
    await db.destroy();
    rmSync(folder, { recursive: true, force: true });
  });
  const create = () => found(store, { game: "panels", options: {}, seats: [{ name: "Ada", player: "ada" }] });
  const { id } = accepted(await create());
  await store.takeOver(id, "room");
  const move = (sequence, padding = "") => {
    const entry = JSON.stringify({ at: 0, seat: 0, padding });
    return store.commit({ match: id, room: "room", entries: [{ match: id, sequence, entry, ticket: 1, waiting: 1 }] });
  };
  return { folder, db, store, other, id, create, move };
}

test("every kind of write fails while another program holds the lock, and works again afterwards", async () => {
  const { store, other, id, create, move } = await open(0);
  other.exec("begin immediate");
  await expect(create()).rejects.toThrow(DatabaseDown);
  await expect(store.takeOver(id, "room")).rejects.toThrow(DatabaseDown);
  await expect(store.expire(0)).rejects.toThrow(DatabaseDown);
  expect(await move(0)).toBe("failed");
  other.exec("update matches set clock = 5; commit");
  expect([(await create()).ok, await move(0), (await store.read(id)).clock]).toEqual([true, "stored", 5]);
});

test("a write waits for a short lock, without blocking the process", async () => {
  const { store, other, id, move } = await open(60_000);
  other.exec("begin immediate");
  const writes = Promise.all([store.takeOver(id, "room"), move(0)]);
  await setImmediate();
  other.exec("commit");
  expect((await writes)[1]).toBe("stored");
});

test("once closed, the main file holds everything, though another program has it open", async () => {
  const { folder, store, other, id, move } = await open();
  other.exec("select * from matches");
  await move(0);
  await store.close();
  const copy = join(folder, "copy");
  mkdirSync(copy);
  copyFileSync(join(folder, "quadrille.db"), join(copy, "quadrille.db"));
  const copied = new MatchStore(await openDatabase({ folder: copy }), LISTENER);
  expect((await copied.read(id)).entries).toHaveLength(1);
  await copied.close();
});

test("closing says so when a reader keeps moves out of the main file", async () => {
  const { store, other, move } = await open(0);
  other.exec("begin; select * from matches");
  await move(0);
  await expect(store.close()).rejects.toThrow("Another program");
});

test("a write that comes during the close is refused", async () => {
  const { store, id, create } = await open();
  const results = await Promise.allSettled([store.close(), store.takeOver(id, "room"), create()]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected"]);
});

test("bytes that are not UTF-8 spoil only their own row", async () => {
  const { store, other, id, create } = await open();
  const kept = accepted(await create());
  const bytes = "cast(x'41ff' as text)";
  other.exec(`update matches set paper = ${bytes} where id = '${id}';
    insert into entries values ('${kept.id}', 0, ${bytes}, 0, 0);
    insert into scores values ('${kept.id}', 'panels', '', 'ada', ${bytes}, ${bytes}, 1, 1, 1);
    insert into dailies values ('panels', 'day', '', 'ada', ${bytes}, 1, 1, 1)`);
  expect(await store.matchesOf("ada")).toMatchObject([{ id: kept.id }]);
  await expect(store.find("id", id)).rejects.toThrow(DamagedMatch);
  await expect(store.read(kept.id)).rejects.toThrow(DamagedMatch);
  expect(await store.scoresOf("panels")).toEqual([]);
  expect((await store.dayTables.read({ game: "panels", day: "day", mode: "" })).lines).toMatchObject([
    { name: "A\ufffd" },
  ]);
});

test("the health check fails while the database is read-only, recovers, and leaves no row", async () => {
  const { db, store } = await open();
  vi.useFakeTimers({ toFake: ["performance"] });
  await sql`pragma query_only = on`.execute(db);
  await expect(store.checkHealth()).rejects.toThrow(DatabaseDown);
  await sql`pragma query_only = off`.execute(db);
  vi.advanceTimersByTime(1000);
  await store.checkHealth();
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  expect([(await rows("matches")).length, await rows("entries")]).toEqual([1, []]);
});

test("a move that finds no room fails the health check, until a move is stored or ten seconds pass", async () => {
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
