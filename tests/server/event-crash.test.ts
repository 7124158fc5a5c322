import { afterAll, expect, test } from "vitest";
import { hostEvent, joinEvent, race } from "../testing/event.ts";
import { playEventThroughCrashes } from "../testing/event-crash.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll } from "../testing/test-client.ts";
import { POLL } from "./people.ts";

const server = await startServer();
afterAll(() => {
  disconnectAll();
  return server.stop();
});

test("an event goes on when its server is killed in mid-round, and no result is lost or counted twice", () =>
  playEventThroughCrashes([server.url], () => server.restart()));

test("a round gets back the five minutes for which the server was down, but not a whole night", async () => {
  const host = await hostEvent(server.url, [race("chainshot", {}, 4)]);
  await joinEvent(server.url, host.id, "Ann");
  await host.call("next");
  await server.restart({ daysLater: 5 / (24 * 60) });
  await expect.poll(async () => (await host.look()).clock?.msLeft, POLL).toBeGreaterThan(60_000);
  await server.restart({ daysLater: 0.5 });
  await expect.poll(async () => (await host.look()).status, POLL).toBe("over");
});
