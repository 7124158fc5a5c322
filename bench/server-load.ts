// Helpers with which the benchmarks start a server, and keep it busy with scripted players.

import { startServer } from "../tests/testing/server.ts";
import { pair } from "../tests/testing/test-client.ts";

const OPENED_TOGETHER = 25;

export async function startOurs(...flags) {
  const server = await startServer("--rate-limit", 100_000, "--log-level", "warn", ...flags);
  return {
    ...server,
    pair: () => pair(server.url),
    processorSeconds: () => server.metric("process_cpu_seconds_total"),
  };
}

export async function open(server, count) {
  const matches = [];
  while (matches.length < count) {
    matches.push(...(await Promise.all(Array.from({ length: OPENED_TOGETHER }, server.pair))));
  }
  return matches;
}

/** Plays whole matches, with each move sent as soon as the last is seen. */
export async function playAtFullSpeed(server, matches) {
  const players = (await open(server, matches)).flat();
  let moves = 0;
  const before = await server.processorSeconds();
  const start = performance.now();
  await Promise.all(players.map((player) => player.playOn({ onAnswer: () => moves++ })));
  const rate = (moves * 1000) / (performance.now() - start);
  const cost = (((await server.processorSeconds()) - before) * 1e6) / moves;
  for (const player of players) player.leave();
  return { rate, cost };
}
