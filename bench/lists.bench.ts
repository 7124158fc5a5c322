// How fast the server answers for a player's matches, rivals and ratings, and for every leaderboard, with 100,000 matches
// stored. It runs on SQLite, or on the empty PostgreSQL database that `QUADRILLE_BENCH_DATABASE` names.

import { rmSync } from "node:fs";
import { startServer } from "../tests/testing/server.ts";
import { CATEGORIES, daily, MATCHES, makeLargeDatabase, PLAYERS, tokenOf } from "./large-database.ts";
import { percentile, round } from "./statistics.ts";

const RUNS = 200;

const url = process.env.QUADRILLE_BENCH_DATABASE;
const folder = await makeLargeDatabase({ url });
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
