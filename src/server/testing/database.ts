// Databases for the server's tests: SQLite in a temporary folder, or PostgreSQL under `npm run test:cluster`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { afterAll } from "vitest";
import { randomId } from "../../kernel/record.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import { openDatabase } from "../db/database.ts";
import { createMatch } from "../lobby/create-match.ts";
import { DamagedMatches } from "../matches/damage.ts";
import { MatchStore } from "../matches/match-store.ts";
import { listMyMatches } from "../matches/my-matches.ts";
import { findOrCreatePlayer } from "../players/queries.ts";

const POSTGRES = process.env.QUADRILLE_TEST_DATABASE;
const folders = [];
const databases = [];

afterAll(async () => {
  await Promise.all(databases.map((db) => db.destroy()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Returns the settings of a new, empty database. */
export async function emptyDatabase({ embedded = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  folders.push(folder);
  if (embedded || !POSTGRES) return { folder };
  const url = new URL(`test_${randomId()}`, POSTGRES);
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(`create database ${url.pathname.slice(1)}`).finally(() => client.end());
  return { folder, url: url.href };
}

/** Opens a database, by default a new one, with a store and shortcuts that fill it. Two on one database are two processes. */
export async function openTestStore(given = undefined) {
  const settings = given ?? (await emptyDatabase());
  const db = await openDatabase(settings);
  databases.push(db);
  const damaged = [];
  const store = new MatchStore(db, new DamagedMatches((match) => damaged.push(match)), () => {});
  const person = async (name = randomId(), token = name) => ({ name, player: await findOrCreatePlayer(db, token) });

  /** Creates a match, which the room "first" then owns. */
  async function addMatch(game, seats, request = {}) {
    const { id } = accepted(await createMatch(store, { game, options: {}, seats, ...request }));
    const { metadata } = await store.takeOver(id, "first");
    const commit = (parts) => store.commit({ match: id, room: "first", entries: [], waitingFor: [0], ...parts });
    const { date, ranked } = metadata;
    const setStatus = (status, parts) => commit({ settings: { status, date, ranked }, ...parts });
    const finish = (...results) =>
      setStatus("over", { results: results.map((result) => ({ result: "none", gaveUp: false, ...result })) });
    return { id, metadata, commit, setStatus, finish };
  }

  const matchesOf = (player) => listMyMatches(db, store.damage, { player, hash: "" });
  return { settings, db, store, damaged, person, addMatch, matchesOf };
}

export const entryAt = (sequence, more = {}) => ({ sequence, entry: { at: sequence, seat: 0, ...more }, ticket: 7 });
