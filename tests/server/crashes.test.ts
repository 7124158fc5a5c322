import { afterAll, afterEach, expect, test } from "vitest";
import { gatherCrowd } from "../testing/crowd.ts";
import { startServer } from "../testing/server.ts";
import { everyoneLeaves } from "../testing/visitor.ts";

const server = await startServer("--rate-limit", 1000);
afterEach(everyoneLeaves);
afterAll(() => server.stop());

test("50 matches lose no move and play none twice through 20 kills", async () => {
  const crowd = await gatherCrowd(50, () => server.url);
  for (let kills = 0; kills < 20; kills++) {
    await crowd.playSome();
    await server.kill("SIGKILL");
    await server.start();
  }
  await crowd.finish();
}, 400_000);

test("a deploy loses no running match", async () => {
  const crowd = await gatherCrowd(10, () => server.url);
  await crowd.playSome();
  await server.kill("SIGTERM");
  expect(server.child.exitCode).toBe(0);
  await server.start();
  await crowd.finish();
});
