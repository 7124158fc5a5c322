import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { randomId } from "../../kernel/record.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import { openDatabase } from "../db/database.ts";
import { DamagedMatch } from "../db/errors.ts";
import { found } from "../lobby/create-match.ts";
import { MatchStore } from "./match-store.ts";

// `npm run test:cluster` runs these again on PostgreSQL.
const place = { url: process.env.QUADRILLE_TEST_DATABASE, folder: mkdtempSync(join(tmpdir(), "quadrille-")) };
const db = await openDatabase(place);
const damaged = [];
const listener = { onFailure() {}, onDamaged: (match) => damaged.push(match) };
const store = new MatchStore(db, listener);
afterAll(() => store.close().finally(() => rmSync(place.folder, { recursive: true, force: true })));

const DAY = 86_400_000;
const person = (name = randomId()) => ({ name, player: name });

async function open(game, seats, request = {}) {
  const { id } = accepted(await found(store, { game, options: {}, seats, ...request }));
  const { paper } = await store.takeOver(id, "first");
  const commit = (more) => store.commit({ match: id, room: "first", entries: [], ...more });
  const entry = (sequence, waiting = 1) => ({
    match: id,
    sequence,
    entry: `{"at":${sequence},"seat":0}`,
    ticket: 7,
    waiting,
  });
  const stand = (status, more) => commit({ standing: { status, paper, reseated: false }, ...more });
  return { id, paper, commit, entry, stand };
}

test("a match is found by its code, and read back whole and in order", async () => {
  const { id, paper, commit, entry } = await open("naval", [person(), { name: "Zoé'); --", player: "z" }]);
  const results = await Promise.all([commit({ entries: [entry(1), entry(0)] }), commit({ clock: 1234.5 })]);
  expect(results).toEqual(["stored", "stored"]);
  expect(await store.find("code", paper.code)).toEqual({ id, game: "naval", code: paper.code });
  expect(await store.read(id)).toEqual({
    paper,
    status: "lobby",
    clock: 1234.5,
    entries: [0, 1].map((at) => ({ entry: { at, seat: 0 }, ticket: 7 })),
  });
});

test("a room that was taken over stores nothing, and does not disturb its group", async () => {
  const [lost, kept] = [await open("panels", [person()]), await open("panels", [person()])];
  await store.takeOver(lost.id, "second");
  const results = await Promise.all([lost, kept].map(({ commit, entry }) => commit({ entries: [entry(0)] })));
  expect([results, (await store.read(lost.id)).entries]).toEqual([["overtaken", "stored"], []]);
});

test("a place in the sequence is never written twice, and a commit that tries fails whole and alone", async () => {
  const [{ id, commit, entry }, beside] = [await open("panels", [person()]), await open("panels", [person()])];
  await commit({ entries: [entry(0)] });
  const results = await Promise.allSettled([
    commit({ entries: [entry(1), entry(0)] }),
    beside.commit({ entries: [beside.entry(0)] }),
  ]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: "stored" }]);
  expect((await store.read(id)).entries).toHaveLength(1);
  await store.checkHealth();
});

test.each([
  ["no JSON", () => "{"],
  ["null", () => "null"],
  ["no seats", (paper) => JSON.stringify({ ...paper, seats: undefined })],
  ["another id", (paper) => JSON.stringify({ ...paper, header: { ...paper.header, id: "other" } })],
])("a match whose row holds %s is reported once, and the others are served", async (_what, damage) => {
  const seats = [person()];
  const [lost, kept] = [await open("panels", seats), await open("panels", seats)];
  await db
    .updateTable("matches")
    .set({ paper: damage(lost.paper) })
    .where("id", "=", lost.id)
    .execute();
  expect(await store.matchesOf(seats[0].player)).toMatchObject([{ id: kept.id }]);
  await expect(store.find("code", lost.paper.code)).rejects.toThrow(DamagedMatch);
  await expect(store.takeOver(lost.id, "second")).rejects.toThrow(DamagedMatch);
  expect(damaged.filter((match) => match === lost.id)).toHaveLength(1);
});

test("a match that lacks an entry is damaged", async () => {
  const { id, commit, entry } = await open("panels", [person()]);
  await commit({ entries: [entry(0), entry(2)] });
  await expect(store.read(id)).rejects.toThrow(DamagedMatch);
});

test("a damaged quick match gives way to a new one", async () => {
  const request = { game: "naval", options: { size: 7 }, seats: [{ name: "" }, { name: "" }], quick: true };
  const { id } = accepted(await found(store, request));
  await db.updateTable("matches").set({ paper: "" }).where("id", "=", id).execute();
  expect(accepted(await found(store, request)).id).not.toBe(id);
});

test("strangers who ask at once get one table, and those who come after its start another", async () => {
  const request = { game: "naval", options: { size: 9 }, seats: [{ name: "" }, { name: "" }], quick: true };
  const [first, second] = await Promise.all([found(store, request), found(store, request)]);
  expect(second).toEqual(first);
  await (await open("naval", request.seats, request)).stand("playing");
  expect(await found(store, request)).not.toEqual(first);
});

test("a player's list says whose turn it is, and keeps a finished match until it is collected", async () => {
  const seats = [person(), person()];
  const { id, stand, entry } = await open("naval", seats);
  const listed = async ({ player }) =>
    (await store.matchesOf(player)).map(({ status, yourTurn }) => `${status} ${yourTurn}`);
  await stand("playing", { entries: [entry(0, 1), entry(1, 2)] });
  await store.collect(seats[0].player, [id]);
  expect(await Promise.all(seats.map(listed))).toEqual([["playing false"], ["playing true"]]);
  await stand("over");
  await store.collect(seats[0].player, [id]);
  expect(await Promise.all(seats.map(listed))).toEqual([[], ["over false"]]);
});

test.each([
  [false, ["ann 9", "bob 7"]],
  [true, ["ann 3", "bob 7"]],
])("a table keeps each player's best (fewest: %s)", async (toWin, lines) => {
  const scoring = { mode: { trial: randomId() }, stat: "score", toWin };
  for (const [name, score] of [
    ["ann", 5],
    ["bob", 7],
    ["ann", 9],
    ["ann", 3],
    ["ann", 4],
  ]) {
    await (await open("panels", [person(name)])).stand("over", { score: { scoring, score, ...person(name) } });
  }
  const table = (await store.scoresOf("panels")).find((other) => other.scoring.mode.trial === scoring.mode.trial);
  expect(table.lines.map(({ name, score }) => `${name} ${score}`)).toEqual(lines);
});

test("a match never started goes after a day, another when told, and one with a score never", async () => {
  const matches = [
    await open("panels", [person()]),
    await open("panels", [person()]),
    await open("panels", [person()]),
  ];
  await matches[1].stand("playing", { entries: [matches[1].entry(0)] });
  await matches[2].stand("over", { score: { scoring: { mode: {}, stat: "score" }, score: 1, ...person() } });
  const leftAfter = async (days, keepDays) => {
    await store.expire(Date.now() + days * DAY, keepDays);
    return Promise.all(matches.map(async ({ id }) => (await store.read(id)) !== undefined));
  };
  expect(await leftAfter(0.9, 1)).toEqual([true, true, true]);
  expect(await leftAfter(900)).toEqual([false, true, true]);
  expect(await leftAfter(31, 30)).toEqual([false, false, true]);
});

test("a database from a newer release is refused", async () => {
  await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(db);
  await expect(openDatabase(place)).rejects.toThrow("newer release");
  await sql`delete from kysely_migration where name = '999-later'`.execute(db);
});

test("the first release's database opens whole", async () => {
  const folder = join(place.folder, "first");
  cpSync("tests/stored/server-1", folder, { recursive: true });
  const first = new MatchStore(await openDatabase({ folder }), listener);
  const { playing, scores } = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  expect(await first.read(playing.paper.header.id)).toEqual(playing);
  expect(await first.scoresOf("panels")).toEqual(scores);
  await first.close();
});

test("a database with daily results opens whole", async () => {
  const folder = join(place.folder, "second");
  cpSync("tests/stored/server-2", folder, { recursive: true });
  const second = new MatchStore(await openDatabase({ folder }), listener);
  expect(
    await second.dayTables.read({ game: "naval", day: "2027-01-10", mode: "cells=17,practice=true,size=10" }),
  ).toEqual({
    players: 1,
    lines: [{ rank: 1, name: "Zoé", score: 41, yours: false }],
  });
  await second.close();
});

test("a day's table has the best ten and the reader, and keeps each player's first result", async () => {
  const table = { game: randomId(), day: "2027-01-10", mode: "" };
  const enter = (player, score) =>
    store.dayTables.enter({ ...table, player, name: player, score, place: -score, time: Date.now() });
  for (let score = 1; score <= 12; score++) await enter(`p${score}`, score);
  await enter("p1", 99);
  const { players, lines } = await store.dayTables.read(table, "p1");
  expect([players, lines.length, lines[0], lines.at(-1)]).toEqual([
    12,
    11,
    { rank: 1, name: "p12", score: 12, yours: false },
    { rank: 12, name: "p1", score: 1, yours: true },
  ]);
});
