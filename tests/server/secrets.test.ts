import { afterAll, describe, expect, test } from "vitest";
import { games } from "../../src/catalog/games.ts";
import { openRecord } from "../../src/catalog/open-record.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { asJson } from "../../src/kernel/testing/snapshot.ts";
import { Api } from "../../src/protocol/api.ts";
import { startRelay } from "../testing/relay.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, pair, TestClient } from "../testing/test-client.ts";
import { playKeys } from "./play-keys.ts";

const fixtures = import.meta.glob("../../src/games/*/testing/fixtures.ts", { eager: true, import: "default" });
const server = await startServer("--log-level", "debug");
afterAll(() => {
  disconnectAll();
  return server.stop();
});

const asBytes = (value) => Buffer.from(JSON.stringify(value)).toString("latin1");

/** The words of every stream in a state, as JSON would spell them. Short ones could turn up by chance. */
function streamWords(value) {
  if (typeof value !== "object" || value === null) return [];
  const isStream = Array.isArray(value) && value.length === 4 && value.every(Number.isInteger);
  return isStream ? value.map(String).filter((word) => word.length > 8) : Object.values(value).flatMap(streamWords);
}

/** Asks the server all that it can be asked about a match under way, and comes in through a second tab. */
async function queryEveryRoute({ api, match, token, state }) {
  expect(await api.record(match)).toMatchObject({ error: { code: "not-over" } });
  await Promise.all([api.mine(token), api.find(state.seating.code), api.scores(state.seating.game), api.info()]);
  (await new TestClient(api, match, token).arrived()).leave();
}

const setupForTwo = (game) =>
  fixtures[`../../src/games/${game}/testing/fixtures.ts`].setups.find(({ seats }) => seats === 2);

/** A whole match, with each viewer behind a relay of their own. */
async function recordTraffic(game, realTime) {
  const { options } = setupForTwo(game);
  const relays = await Promise.all([0, 1, 2].map(() => startRelay(() => [server.url])));
  const players = await pair(relays[0].url, { game, options }, relays[1].url);
  const spectator = new TestClient(new Api(relays[2].url), players[0].match);
  const viewers = [...players, spectator].map((client, index) => {
    const updates = [];
    client.onUpdate = (update) => updates.push(update);
    return { client, updates, relay: relays[index], viewer: index < 2 ? index : "spectator" };
  });
  await spectator.arrived();
  const queried = spectator
    .until(({ play }) => play.length >= 2)
    .then(() => Promise.all(viewers.map(({ client }) => queryEveryRoute(client))));
  const pace = () => spectator.state.play.length >= 2 && queried;
  await Promise.all(
    players.map((player, seat) => (realTime ? playKeys(player, { raise: seat === 0 }) : player.playOn({ pace }))),
  );
  await Promise.all([queried, spectator.until(({ play }) => play.result)]);
  for (const { client, relay } of viewers) {
    client.leave();
    relay.close();
  }
  return { viewers, match: accepted(await openRecord(spectator.state.play.record)) };
}

/** Every byte that a viewer was sent, over HTTP and sockets, up to the message that ends the match. */
function bytesBeforeTheEnd({ relay, updates }) {
  const end = asBytes(updates.find(({ play }) => play?.result));
  const streams = relay.connections.map(({ received }) => received);
  expect(streams.filter((received) => received.includes(end))).toHaveLength(1);
  return streams.map((received) => received.split(end)[0]).join("\n");
}

const shared = games.filter(({ id }) => setupForTwo(id));

describe.concurrent.each(shared)("$id", async ({ id, rules }) => {
  const { realTime } = (await rules()).default;
  let traffic: ReturnType<typeof recordTraffic> | undefined;
  const played = () => (traffic ??= recordTraffic(id, realTime));

  test("no seed, stream or token is in any byte sent before the end", async () => {
    const { viewers, match } = await played();
    const states = Array.from({ length: match.length + 1 }, (_, length) => match.upTo(length).state);
    const streams = new Set(states.flatMap(streamWords));
    expect(streams.size).toBeGreaterThan(0);
    // A screen that runs the game itself needs the streams of its rows.
    const secrets = [match.record.seed, ...viewers.map(({ client }) => client.token), ...(realTime ? [] : streams)];
    for (const viewer of viewers) {
      const received = bytesBeforeTheEnd(viewer);
      expect(secrets.filter((secret) => received.includes(secret))).toEqual([]);
      expect(viewer.relay.connections.some(({ received }) => received.includes(match.record.seed))).toBe(true);
    }
  });

  test("each view and each line of the log is the one that the rules give that viewer", async () => {
    const { viewers, match } = await played();
    for (const { viewer, updates } of viewers) {
      const plays = updates.flatMap(({ play }) => (play && !play.result ? [play] : []));
      expect(plays.length).toBeGreaterThan(2);
      for (const { length, view, from, lines } of plays) {
        const then = match.upTo(length);
        expect({ view, lines }).toEqual(asJson({ view: then.view(viewer), lines: then.logFor(viewer, from) }));
      }
    }
  });

  test("no token or seed is in a URL or in the server's log", async () => {
    const { viewers, match } = await played();
    const sent = viewers.flatMap(({ relay }) => relay.connections.map(({ sent }) => sent)).join("\n");
    const urls = sent.match(/(GET|POST) \S+ HTTP/g).join("\n");
    expect(urls).toContain(match.record.id);
    for (const secret of [match.record.seed, ...viewers.map(({ client }) => client.token)]) {
      expect(urls + server.log).not.toContain(secret);
    }
  });

  if (id !== "naval") return;
  test("a fleet goes to its owner alone", async () => {
    const { viewers, match } = await played();
    const placings = match.record.entries.filter(({ move }) => move.type === "place");
    expect(placings).toHaveLength(2);
    for (const viewer of viewers) {
      const received = bytesBeforeTheEnd(viewer);
      for (const { seat, move } of placings)
        expect(received.includes(asBytes(move.ships))).toBe(viewer.viewer === seat);
    }
  });
});
