// Measures the server's throughput and latency with many online matches at once, and compares it with boardgame.io.

import { loadavg } from "node:os";
import { setTimeout } from "node:timers/promises";
import { disconnectAll } from "../tests/testing/test-client.ts";
import { open, playAtFullSpeed, startOurs } from "./server-load.ts";
import { hostPeer, startPeer } from "./server-peer.ts";
import { percentile, round } from "./statistics.ts";

const MATCHES_AT_ONCE = 100;
const RUNS = 3;
const LIVE = [100, 500, 1000, 2000];
const SETTLING_SECONDS = 2;
const LIVE_SECONDS = 10;

async function compare() {
  const servers = { Quadrille: await startOurs(), "boardgame.io": await startPeer(import.meta.url) };
  const results = { Quadrille: [], "boardgame.io": [] };
  // The servers take turns, so that a busy moment of the machine falls on both.
  for (let count = 0; count < RUNS; count++) {
    for (const [name, server] of Object.entries(servers))
      results[name].push(await playAtFullSpeed(server, MATCHES_AT_ONCE));
  }
  console.log(`${MATCHES_AT_ONCE} matches of Naval Battle at full speed, median of ${RUNS}:`);
  const [ours, theirs] = Object.entries(results).map(([name, runs]) => {
    const { rate, cost } = runs.toSorted((a, b) => a.rate - b.rate)[Math.floor(RUNS / 2)];
    console.log(`  ${name}: ${round(rate)} moves a second, ${round(cost)} µs of the server's processor a move`);
    return rate;
  });
  console.log(`  Ratio: ${round(ours / theirs)}`);
  for (const server of Object.values(servers)) await server.stop();
}

/** Plays a move a second. A move's time counts from when it was due, so a slow answer cannot hide those that it holds up. */
async function keepPace(players, start, times) {
  for (let second = 0; second < SETTLING_SECONDS + LIVE_SECONDS; second++) {
    const player = players[second % 2];
    const move = await player.think();
    const due = start + second * 1000;
    await setTimeout(due - performance.now());
    const refusal = await player.move(move);
    if (refusal) throw new Error(`Refused: ${JSON.stringify(refusal)}`);
    if (second >= SETTLING_SECONDS) times.push(performance.now() - due);
  }
}

async function live(count) {
  const server = await startOurs();
  const matches = await open(server, count);
  const times = [];
  const before = await server.processorSeconds();
  const start = performance.now();
  await Promise.all(matches.map((players, index) => keepPace(players, start + (index * 1000) / count, times)));
  const busy = (((await server.processorSeconds()) - before) * 1000) / (performance.now() - start);
  const megabytes = (await server.metric("process_resident_memory_bytes")) / 1e6;
  const [median, slow] = [0.5, 0.99].map((share) => round(percentile(times, share)));
  console.log(
    `  ${round(count)} matches: median ${median} ms, 99th percentile ${slow} ms, ${round(megabytes)} MB, ${round(busy * 100)}% of a core`,
  );
  disconnectAll();
  await server.stop();
}

if (process.argv[2] === "peer") await hostPeer();
else {
  console.log(`Load average at the start: ${round(loadavg()[0])}`);
  await compare();
  console.log(`Live matches at a move a second, from a move to its committed answer, over ${LIVE_SECONDS} s:`);
  for (const count of LIVE) await live(count);
}
