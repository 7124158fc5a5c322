// Measures how much a burst of work by one group delays the moves of 50 other matches. Each burst gets a new server, and
// the 50 matches are played by a process of their own. `QUADRILLE_BURST` runs only the bursts whose name has that text.

import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Libsql from "libsql";
import { playBots } from "../src/catalog/bot-match.ts";
import { setupOf } from "../src/catalog/daily.ts";
import { findGame } from "../src/catalog/games.ts";
import { DAY_MS } from "../src/kernel/calendar.ts";
import { randomSeed } from "../src/kernel/random.ts";
import { accepted } from "../src/kernel/testing/random-play.ts";
import { Api } from "../src/protocol/api.ts";
import { startServer } from "../tests/testing/server.ts";
import { disconnectAll, host, pair } from "../tests/testing/test-client.ts";
import { daily, makeLargeDatabase } from "./large-database.ts";
import { percentile, round } from "./statistics.ts";

const NEIGHBOURS = 50;
const MOVE_MS = 250;
const GROUP = 30;
const WARM_UP_MS = 3000;

/** Plays until told to stop, and reports when each move was due and how late its answer was. */
async function playNeighbours(url) {
  const moves = [];
  process.on("message", () => process.send(moves, () => process.exit()));
  const matches = await Promise.all(Array.from({ length: NEIGHBOURS }, () => pair(url)));
  process.send("ready");
  matches.forEach(async (first, index) => {
    let due = Date.now() + (index * MOVE_MS) / NEIGHBOURS;
    for (let players = first; ; players = await pair(url)) {
      for (let turn = 0; ; turn++) {
        const move = await players[turn % 2].think();
        if (move === undefined) break;
        await setTimeout(due - Date.now());
        await players[turn % 2].move(move);
        moves.push([due, Date.now() - due]);
        due += MOVE_MS;
      }
      for (const player of players) player.leave();
      // Starting the next match is not a move's delay.
      due = Date.now() + 1000;
    }
  });
}

const everyone = (act) => Promise.all(Array.from({ length: GROUP }, act));

/** Each returns the server's `flags`, any `folder` to remove afterwards, and `run`, which settles when the burst is over. */
const BURSTS = {
  "Nothing, for 3 s": () => ({ run: () => setTimeout(3000) }),

  "30 clearable 15×15 Chain Shot runs of three colours": () => ({
    run: (url) =>
      everyone(async () => {
        const player = await host(url, { game: "chainshot", options: { colours: 3, clearable: true }, others: [] });
        await player.until(({ play }) => play);
      }),
  }),

  "30 first Hidden Words duels, to the end of a round": () => ({
    run: (url) =>
      everyone(async (_, index) => {
        const options = { mode: "duel", rich: true, language: index % 2 ? "fr" : "en" };
        const players = await pair(url, { game: "words", options });
        for (const type of ["start", "end"]) await Promise.all(players.map((player) => player.move({ type })));
        if (players.some(({ sent }) => sent.some(({ refusal }) => refusal))) throw new Error("A move was refused");
      }),
  }),

  async "30 SameGame dailies handed in"() {
    const setup = setupOf({ ...daily, game: findGame("panels") });
    const { entries } = (await playBots({ ...setup, players: [{ name: "", bot: "expert" }] })).record;
    const attempt = { ...daily, game: "panels", name: "Ada", entries };
    return {
      run: (url) => everyone(async () => accepted(await new Api(url).enterDaily({ ...attempt, token: randomSeed() }))),
    };
  },

  async "30 calls of api/scores, over 100,000 scores"() {
    const folder = await makeLargeDatabase();
    return { folder, run: (url) => everyone(async () => accepted(await new Api(url).scores("naval"))) };
  },

  async "A first --keep-days, which deletes 99,000 matches"() {
    const folder = await makeLargeDatabase({ now: Date.now() - 100 * DAY_MS, scores: 1000 });
    const database = new Libsql(join(folder, "quadrille.db"));
    const isDone = () =>
      database.prepare("select 1 from rivals where time < ? limit 1").all(Date.now() - DAY_MS).length === 0;
    const run = async () => {
      while (!isDone()) await setTimeout(500);
    };
    return { folder, flags: ["--keep-days", 30], startsWithServer: true, run };
  },
};

async function measure(name, { folder, flags = [], startsWithServer, run }) {
  const launch = Date.now();
  const server = await startServer("--rate-limit", 100_000, ...flags, ...(folder ? ["--data", folder] : []));
  const neighbours = fork(fileURLToPath(import.meta.url), [server.url]);
  await once(neighbours, "message");
  const readyMs = Date.now() - launch;
  if (!startsWithServer) await setTimeout(WARM_UP_MS);
  const memory = () => server.metric("process_resident_memory_bytes");
  const [memoryBefore, start] = [await memory(), Date.now()];
  await run(server.url);
  const end = Date.now();
  const megabytes = ((await memory()) - memoryBefore) / 1e6;
  // The moves that were held up must have their answers before they are counted.
  await setTimeout(1000);
  neighbours.send("stop");
  const [moves] = await once(neighbours, "message");
  const times = moves.filter(([due]) => due >= start && due <= end).map(([, ms]) => ms);
  console.log(`${name}: ${round((end - start) / 1000)} s, ${round(megabytes)} MB more`);
  if (startsWithServer) console.log(`  The other matches had started ${round(readyMs / 1000)} s after the launch`);
  console.log(
    `  ${times.length} other moves: median ${percentile(times, 0.5)} ms, 99th percentile ${percentile(times, 0.99)}, slowest ${Math.max(...times)}`,
  );
  disconnectAll();
  await server.stop();
  if (folder) rmSync(folder, { recursive: true });
}

if (process.send) await playNeighbours(process.argv[2]);
else {
  for (const [name, prepare] of Object.entries(BURSTS))
    if (name.includes(process.env.QUADRILLE_BURST ?? "")) await measure(name, await prepare());
}
