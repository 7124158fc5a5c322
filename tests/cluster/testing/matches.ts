// The steps of a match that the tests of the hosting recipes share.

import { expect, onTestFinished } from "vitest";
import { accepted } from "../../../src/kernel/testing/random-play.ts";
import { Api } from "../../../src/protocol/api.ts";
import { disconnectAll, pair, TestClient } from "../../testing/test-client.ts";

/** Starts a small Naval Battle, in which both players have placed their fleets. */
export async function matchUnderWay(site) {
  onTestFinished(disconnectAll);
  const players = await pair(site, { options: { size: 8 } });
  for (const player of players) expect(await player.move(await player.think())).toBeUndefined();
  await Promise.all(players.map((player) => player.reload()));
  return players;
}

/** Brings the players back to their seats, as new clients that remember nothing but their tokens. */
export const comeBack = (players, site) =>
  Promise.all(players.map(({ match, token }) => new TestClient(new Api(site), match, token).arrived()));

export const viewsOf = (players) => players.map(({ state }) => state.play.view);

export async function playToTheEnd(players) {
  await Promise.all(players.map((player) => player.playOn()));
  const [{ api, match }] = players;
  expect(accepted(await api.record(match)).entries.length).toBeGreaterThan(players.length);
  for (const player of players) player.leave();
}
