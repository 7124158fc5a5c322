// Tests that a socket gets patches of its views only if it asked for them.

import { Client } from "colyseus.js";
import { afterAll, expect, test } from "vitest";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { CHANNEL } from "../../src/protocol/messages.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, pair } from "../testing/test-client.ts";

const server = await startServer("--rate-limit", 1000);

afterAll(() => {
  disconnectAll();
  return server.stop();
});

/** Watches a match through Colyseus's own client. Resolves once joined, with the promise of all its updates. */
async function watch({ api, match }, request) {
  const body = { token: randomSeed(), ...request };
  const reservation = accepted(await api.request("POST /api/matches/:id/join", { params: { id: match }, body }));
  const room = await new Client(api.site).consumeSeatReservation(reservation);
  const updates = [];
  const all = new Promise((resolve) =>
    room.onMessage(CHANNEL, (bytes) => {
      const update = JSON.parse(new TextDecoder().decode(bytes));
      if (update.play) updates.push(update);
      if (update.play?.result) resolve(room.leave().then(() => updates));
    }),
  );
  return { all };
}

test("a client that does not ask for patches gets whole views, beside one that does", async () => {
  const players = await pair(server.url);
  const watchers = [await watch(players[0], { patches: true }), await watch(players[0], {})];
  await Promise.all(players.map((player) => player.playOn()));
  const [patched, whole] = await Promise.all(watchers.map(({ all }) => all));

  expect(whole.filter(({ play, viewPatch }) => viewPatch || !play.view)).toEqual([]);
  expect(patched.filter(({ play }) => play.view)).toEqual([patched[0], patched.at(-1)]);
  expect(JSON.stringify(patched).length).toBeLessThan(JSON.stringify(whole).length / 3);
});
