// Runs the manual's two Caddyfiles, each in front of the commands that the manual gives with it.

import { once } from "node:events";
import { request } from "node:https";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { startCaddy } from "./testing/caddy.ts";
import { matchUnderWay, playToTheEnd } from "./testing/matches.ts";
import { manualDatabase } from "./testing/postgres.ts";
import { hostMachine, recipes, substitute } from "./testing/recipes.ts";

/** Each process lets an address create one match, so that the limit shows which address the server sees. */
const ONE_MATCH_EACH = { QUADRILLE_RATE_LIMIT: "1" };
/** Only Linux answers on every loopback address, which gives each visitor one of their own. */
const onLinux = test.runIf(process.platform === "linux");

let visitors = 1;
const newVisitor = () => `127.0.0.${++visitors}`;

async function freePorts(count) {
  const ports = new Set();
  while (ports.size < count) ports.add(await freePort());
  return [...ports];
}

/** Unlike `fetch`, this chooses the address that a request comes from, and sends its path as it is written. */
async function statusOf(site, options, body = undefined) {
  const [response] = await once(request(site, { family: 4, agent: false, ...options }).end(body), "response");
  return response.resume().statusCode;
}

function create(site, localAddress, more = {}) {
  const headers = { "Content-Type": "application/json", Origin: new URL(site).origin, ...more };
  const body = JSON.stringify({ token: randomSeed(), name: "Ada", game: "naval", others: ["free"] });
  return statusOf(site, { method: "POST", path: "/api/matches", localAddress, headers }, body);
}

async function expectProxied(site) {
  expect(await statusOf(site, { path: "/" })).toBe(200);
  for (const path of ["/metrics", "/metrics?all", "/api/../metrics", "/api/%2e%2e/metrics", "/api/..\\metrics"])
    expect(await statusOf(site, { path }), path).toBe(404);
  expect(await create(site, newVisitor(), { Origin: "https://elsewhere.example" })).toBe(403);

  // Of three tries, two reach the same process. The address that the visitor claims must count for nothing.
  const visitor = newVisitor();
  const statuses = [];
  for (const claimed of [newVisitor(), newVisitor(), newVisitor()])
    statuses.push(await create(site, visitor, { "X-Forwarded-For": claimed }));
  expect(new Set(statuses)).toEqual(new Set([200, 429]));
  expect(await create(site, newVisitor())).toBe(200);
}

onLinux("one process serves a match through Caddy", async () => {
  const heading = "Behind a reverse proxy, with TLS";
  const [port, front] = await freePorts(2);
  const site = `https://localhost:${front}/`;
  await hostMachine({ ...ONE_MATCH_EACH, QUADRILLE_PORT: String(port) }).start(recipes(heading, "sh")[0]);
  const addresses = { "games.example.org": `localhost:${front}`, 4444: port };
  await startCaddy(substitute(recipes(heading, "caddyfile")[0], addresses), [site]);

  await playToTheEnd(await matchUnderWay(site));
  await expectProxied(site);
  expect((await fetch(`http://127.0.0.1:${port}/metrics`)).status).toBe(200);
});

onLinux("several processes serve a match through Caddy, even when the one that has it dies", async () => {
  const heading = "Several processes";
  const [first, second, ...fronts] = await freePorts(5);
  const hosts = fronts.map((port) => `localhost:${port}`);
  const sites = hosts.map((host) => `https://${host}/`);
  const addresses = {
    ...(await manualDatabase()).address,
    "redis://127.0.0.1": process.env.QUADRILLE_TEST_REDIS,
    "games.example.org": hosts[0],
    "games.example.org:8001": hosts[1],
    "games.example.org:8002": hosts[2],
    4001: first,
    4002: second,
  };
  const commands = `${substitute(recipes(heading, "sh")[0], addresses)}echo processes $(jobs -p); wait`;
  const { output } = await hostMachine(ONE_MATCH_EACH).start(commands, { times: 2 });
  const [, ...processIds] = /processes (\d+) (\d+)/.exec(output);
  await startCaddy(substitute(recipes(heading, "caddyfile")[0], addresses), sites);
  for (const site of sites) await expectProxied(site);

  const players = await matchUnderWay(sites[0]);
  const [{ api, match, token }] = players;
  const { publicAddress } = accepted(await api.join(match, token)).room;
  const lost = Promise.all(players.map((player) => player.until(({ status }) => status === "connecting")));
  process.kill(Number(processIds[hosts.slice(1).indexOf(publicAddress)]), "SIGKILL");
  await lost;
  // Caddy must stop choosing the dead process. The players' own retries would hide that half of all posts fail.
  const postMany = () => Promise.all(Array.from({ length: 20 }, async () => (await api.mine(token)).ok));
  await expect.poll(postMany, { timeout: 60_000, interval: 250 }).not.toContain(false);
  await playToTheEnd(players);
});
