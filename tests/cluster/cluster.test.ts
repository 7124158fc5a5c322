import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { openDatabase } from "../../src/server/db/database.ts";
import { playEventThroughCrashes } from "../testing/event-crash.ts";
import { startManyMatches } from "../testing/many-matches.ts";
import { startRelay } from "../testing/relay.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, pair } from "../testing/test-client.ts";

const { QUADRILLE_TEST_DATABASE, QUADRILLE_TEST_REDIS, QUADRILLE_TEST_SERVICE_CONTROL } = process.env;
const MATCHES = 50;

async function startProcess() {
  const port = await freePort();
  const services = ["--database", QUADRILLE_TEST_DATABASE, "--redis", QUADRILLE_TEST_REDIS];
  return startServer(...services, "--port", port, "--public-address", `127.0.0.1:${port}`, "--rate-limit", 1000);
}

async function order(path) {
  const response = await fetch(QUADRILLE_TEST_SERVICE_CONTROL + path, { method: "POST" });
  expect([response.status, await response.text()]).toEqual([200, ""]);
}

// Together, so that both try to migrate the database.
const processes = await Promise.all([startProcess(), startProcess()]);
const running = () => processes.filter(({ child }) => child.exitCode === null && child.signalCode === null);
const balancer = await startRelay(() => running().map(({ url }) => url));
afterEach(disconnectAll);
afterAll(() => {
  balancer.close();
  return Promise.all(processes.map((server) => server.stop()));
});

test("when one process is killed, the other takes over its matches", async () => {
  const matches = await startManyMatches(MATCHES, () => balancer.url);
  await matches.playSome();
  for (const server of processes) expect(await server.metric("quadrille_moves_total")).toBeGreaterThan(0);
  await processes[0].kill("SIGKILL");
  await matches.finish();
  await processes[0].start();
});

test("an event goes on when either process is killed in mid-round, and no result is lost or counted twice", () =>
  playEventThroughCrashes(
    processes.map(({ url }) => url),
    (count) => processes[count % 2].restart(),
  ));

test("the deadlines of days per move fall exactly once, with a room open in either process or in none", async () => {
  const pairs = await Promise.all(
    Array.from({ length: 12 }, (_, index) => pair(processes[index % 2].url, { game: "words", days: 1 })),
  );
  for (const player of pairs.slice(4).flat()) player.leave();
  const db = await openDatabase({ url: QUADRILLE_TEST_DATABASE });
  // Both processes come back together, two days later, and find the same deadlines.
  await Promise.all(processes.map((server) => server.kill()));
  await Promise.all(processes.map((server) => server.start({ daysLater: 2 })));
  const ids = pairs.map(([{ match }]) => match);
  const scores = () =>
    db.selectFrom("rivals").select(["won", "lost"]).where("match", "in", ids).orderBy("won").execute();
  await expect
    .poll(scores, { timeout: 100_000 })
    .toEqual([...ids.map(() => ({ won: 0, lost: 1 })), ...ids.map(() => ({ won: 1, lost: 0 }))]);
  expect(await db.selectFrom("entries").select("entry").where("match", "in", ids).execute()).toHaveLength(ids.length);
  await db.destroy();
});

test("while PostgreSQL is down moves are refused with a message, and play resumes when it is back", async () => {
  const matches = await startManyMatches(MATCHES, (index) => processes[index % 2].url);
  await matches.playSome();
  await order("postgres/stop");
  try {
    await matches.playUntilRefused();
    for (const { url } of processes) expect((await fetch(`${url}healthz`)).status).toBe(503);
  } finally {
    await order("postgres/start");
  }
  await matches.finish();
  expect(running()).toHaveLength(2);
});

test("a connection that goes silent while it locks a match fails the health check, and then play resumes", async () => {
  const database = new URL(QUADRILLE_TEST_DATABASE);
  const relay = await startRelay(() => [QUADRILLE_TEST_DATABASE]);
  database.port = new URL(relay.url).port;
  const server = await startServer("--database", database.href);
  onTestFinished(() => server.stop().finally(relay.close));
  const health = async () => (await fetch(`${server.url}healthz`)).status;
  const players = await pair(server.url);

  const silenced = relay.silenceAt('insert into "entries"');
  const playing = Promise.all(players.map((player) => player.playOn()));
  await silenced;
  await expect.poll(health, { timeout: 60_000, interval: 250 }).toBe(503);
  await playing;
  expect(await health()).toBe(200);
});

test("when Redis restarts empty, the matches go on and new ones start", async () => {
  const siteOf = (index) => processes[index % 2].url;
  const matches = await startManyMatches(MATCHES, siteOf);
  await matches.playSome();
  await order("redis/stop");
  await matches.playSome();
  await order("redis/start");
  // Redis has forgotten the rooms, so those who come back may open a second one for the same match.
  await Promise.all(matches.players.filter((_, index) => index % 4 === 1).map((player) => player.reload()));
  const later = await startManyMatches(10, siteOf);
  await Promise.all([matches.finish(), later.finish()]);
  expect(running()).toHaveLength(2);
});
