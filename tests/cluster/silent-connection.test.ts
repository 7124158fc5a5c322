import { afterEach, expect, onTestFinished, test } from "vitest";
import { startRelay } from "../testing/relay.ts";
import { startServer } from "../testing/server.ts";
import { everyoneLeaves, pair } from "../testing/visitor.ts";

afterEach(everyoneLeaves);

test("a connection that goes silent while it locks a match fails the health check, and then play resumes", async () => {
  const database = new URL(process.env.QUADRILLE_TEST_DATABASE);
  const relay = await startRelay(() => [process.env.QUADRILLE_TEST_DATABASE]);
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
