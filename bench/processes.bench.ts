// Measures what a second server process adds. It starts a PostgreSQL and a Redis of its own, as the cluster tests do.

import { makeServices } from "../scripts/steps/cluster-services.mjs";
import { freePort } from "../scripts/steps/free-port.mjs";
import { playAtFullSpeed, startOurs } from "./server-load.ts";
import { round } from "./statistics.ts";

const MATCHES_AT_ONCE = 100;
const RUNS = 3;

/** Several processes as one server, to which a balancer sends each new match in turn. */
function clusterOf(processes) {
  let next = 0;
  return {
    pair: () => processes[next++ % processes.length].pair(),
    async processorSeconds() {
      const seconds = await Promise.all(processes.map((one) => one.processorSeconds()));
      return seconds.reduce((sum, each) => sum + each);
    },
  };
}

async function startProcess({ postgres, redis }) {
  const port = await freePort();
  const address = ["--port", port, "--public-address", `127.0.0.1:${port}`];
  return startOurs("--database", postgres.url, "--redis", redis.url, ...address);
}

const services = await makeServices();
try {
  for (const service of Object.values(services)) await service.start();
  const processes = [];
  while (processes.length < 2) {
    processes.push(await startProcess(services));
    const runs = [];
    while (runs.length < RUNS) runs.push(await playAtFullSpeed(clusterOf(processes), MATCHES_AT_ONCE));
    const { rate, cost } = runs.toSorted((a, b) => a.rate - b.rate)[Math.floor(RUNS / 2)];
    console.log(
      `${processes.length} on PostgreSQL: ${round(rate)} moves a second, ${round(cost)} µs of processor a move`,
    );
  }
  for (const server of processes) await server.stop();
} finally {
  await Promise.all(Object.values(services).map((service) => service.remove()));
}
