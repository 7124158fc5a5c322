// Fills a database with 100,000 matches of 20,000 players, with their rivals, ratings, scores and daily results.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { setupOf } from "../src/catalog/daily.ts";
import { findGame } from "../src/catalog/games.ts";
import { dayOf } from "../src/kernel/calendar.ts";
import { categoryKey } from "../src/kernel/score.ts";
import { checkSetup } from "../src/kernel/setup.ts";
import { closeDatabase, openDatabase } from "../src/server/db/database.ts";
import { hashOf } from "../src/server/players/queries.ts";

export const MATCHES = 100_000;
export const PLAYERS = 20_000;
export const CATEGORIES = 20;
const DAILY_RESULTS = 10_000;

export const tokenOf = (player) => player.toString(16).padStart(32, "0");
export const daily = { game: "naval", day: dayOf(Date.now()), language: "en" };

/** Returns the folder of the SQLite file, unless `url` names an empty PostgreSQL database. `now` is the age of all its rows. */
export async function makeLargeDatabase({ url, now = Date.now(), scores = MATCHES } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  const db = await openDatabase({ url, folder });
  const rules = (await findGame("naval").rules()).default;
  const options = checkSetup(rules, setupOf({ ...daily, game: findGame("naval") }).options, 1).value;
  const scoring = rules.scoring(options, 1);

  async function fill(table, count, rowOf) {
    for (let start = 0; start < count; start += 1000) {
      const rows = Array.from({ length: Math.min(1000, count - start) }, (_, index) => rowOf(start + index));
      await db.insertInto(table).values(rows).execute();
    }
  }

  // Player 0 is the busiest: 2,000 matches against as many people. 100 are under way, with 40 moves each.
  const seatOf = (match, seat) => (seat === 0 && match < 2000 ? 0 : 1 + ((match + seat * 7919) % (PLAYERS - 1)));
  const isPlaying = (match) => match < 100 || (match % 50 === 0 && match >= 2000);
  const person = (player) => ({ player: `p${player}`, name_id: `n${player}` });
  const scatter = (index) => (index * 7919) % 100_003;
  await fill("players", PLAYERS, (n) => ({ id: `p${n}`, created: now }));
  await fill("device_tokens", PLAYERS, (n) => ({ hash: hashOf(tokenOf(n)), player: `p${n}`, last_seen: now }));
  await fill("player_names", PLAYERS, (n) => ({ id: `n${n}`, player: `p${n}`, name: `Player ${n}`, last_used: now }));
  await fill("matches", MATCHES, (n) => ({
    id: `m${n}`,
    code: `c${n}`,
    status: isPlaying(n) ? "playing" : "over",
    game: "naval",
    rules: 1,
    options: JSON.stringify(options),
    seed: tokenOf(n),
    date: new Date(now).toISOString(),
    seat_count: 2,
    clock: 0,
    touched: now - scatter(n),
  }));
  await fill("match_players", 2 * MATCHES, (n) => {
    const [match, seat] = [n >> 1, n & 1];
    return {
      match: `m${match}`,
      seat,
      ...person(seatOf(match, seat)),
      result: isPlaying(match) ? null : "drawn",
      collected: isPlaying(match) ? 0 : 1,
    };
  });
  await fill("entries", 2000 * 40, (n) => ({
    match: `m${n % 2000}`,
    sequence: Math.floor(n / 2000),
    entry: '{"at":0,"seat":0}',
    ticket: 0,
    waiting: 1,
  }));
  await sql`insert into rivals select own.player, other.player, 0, 0, count(*), max(touched), max(own.match), 'naval', max(options), null, 0
  from match_players own join match_players other on other.match = own.match and other.seat <> own.seat
  join matches on matches.id = own.match where status = 'over' group by own.player, other.player`.execute(db);
  // Player 0 is last everywhere, which makes their own rank the slowest to count.
  const worst = (n) => (n % PLAYERS === 0 ? 200_000 : scatter(n));
  await fill("ratings", PLAYERS, (n) => ({
    player: `p${n}`,
    game: "naval",
    rating: 2500 - worst(n) / 100,
    deviation: 80,
    volatility: 0.06,
    matches: 9,
    time: now,
    match: "m0",
    change: 0,
  }));
  await fill("leaderboard_scores", scores, (n) => ({
    game: "naval",
    category: `category ${(n + Math.floor(n / PLAYERS)) % CATEGORIES}`,
    ...person(n % PLAYERS),
    match: `m${n}`,
    scoring: JSON.stringify(scoring),
    score: worst(n),
    sort_key: worst(n),
    time: now,
  }));
  await fill("daily_scores", DAILY_RESULTS, (n) => ({
    game: "naval",
    day: daily.day,
    category: categoryKey(scoring.mode),
    ...person(n),
    score: worst(n),
    sort_key: worst(n),
    time: now,
  }));
  // PostgreSQL does this by itself as a database grows.
  if (url) await sql`vacuum analyze`.execute(db);
  await closeDatabase(db);

  return folder;
}
