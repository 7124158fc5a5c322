// How fast the server answers for a player's matches, rivals and ratings, and for every leaderboard, with 100,000 matches
// stored. It runs on SQLite, or on the empty PostgreSQL database that `QUADRILLE_BENCH_DATABASE` names.

import { mkdtempSync, rmSync } from "node:fs";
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
import { startServer } from "../tests/testing/server.ts";
import { percentile, round } from "./statistics.ts";

const MATCHES = 100_000;
const PLAYERS = 20_000;
const CATEGORIES = 20;
const DAILY_RESULTS = 10_000;
const RUNS = 200;

const url = process.env.QUADRILLE_BENCH_DATABASE;
const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const db = await openDatabase({ url, folder });
const now = Date.now();
const tokenOf = (player) => player.toString(16).padStart(32, "0");
const daily = { game: "naval", day: dayOf(now), language: "en" };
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
await fill("leaderboard_scores", MATCHES, (n) => ({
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

const server = await startServer(...(url ? ["--database", url] : ["--data", folder]));
const post = (player, fields) => ({ method: "POST", body: JSON.stringify({ token: tokenOf(player), ...fields }) });
const requests = [
  ["api/mine, a usual player", "api/mine", post(2001)],
  ["api/mine, 100 matches under way", "api/mine", post(0)],
  ["api/me/rivals, a usual player", "api/me/rivals", post(2001)],
  ["api/me/rivals, 1,900 rivals", "api/me/rivals", post(0)],
  ["api/me/ratings, last of 20,000", "api/me/ratings", post(0)],
  ["api/ratings/naval", "api/ratings/naval"],
  [`api/scores/naval, ${CATEGORIES} categories`, "api/scores/naval"],
  ["api/daily, 10,000 results", `api/daily?${new URLSearchParams(daily)}`],
  ["api/daily, with one's own last place", "api/daily", post(0, { ...daily, name: "Player", entries: [] })],
];
console.log(
  `${MATCHES} matches and ${PLAYERS} players on ${url ? "PostgreSQL" : "SQLite"}, over HTTP, ${RUNS} requests each`,
);
// The first pass is not timed. It warms the server up, and lets its start-up work end.
for (const isTimed of [false, true]) {
  for (const [what, path, init] of requests) {
    const times = [];
    let answer = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      answer = await (await fetch(server.url + path, init)).json();
      times.push(performance.now() - start);
    }
    const items = (answer.lines ?? answer).length;
    if (!items) throw new Error(`${what} answered ${JSON.stringify(answer)}`);
    if (isTimed)
      console.log(
        `${what}: median ${round(percentile(times, 0.5))} ms, 95th percentile ${round(percentile(times, 0.95))} ms (${items} items)`,
      );
  }
}
await server.stop();
rmSync(folder, { recursive: true });
