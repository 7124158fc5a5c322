import { afterAll, afterEach, expect, test } from "vitest";
import { startManyMatches } from "../testing/many-matches.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll } from "../testing/test-client.ts";

const server = await startServer("--rate-limit", 1000);
afterEach(disconnectAll);
afterAll(() => server.stop());

test("50 matches lose no move and play none twice through 20 kills", async () => {
  const matches = await startManyMatches(50, () => server.url);
  for (let kills = 0; kills < 20; kills++) {
    await matches.playSome();
    await server.kill("SIGKILL");
    await server.start();
  }
  await matches.finish();
}, 400_000);

test("a deploy loses no running match", async () => {
  const matches = await startManyMatches(10, () => server.url);
  await matches.playSome();
  await server.kill("SIGTERM");
  expect(server.child.exitCode).toBe(0);
  await server.start();
  await matches.finish();
});
