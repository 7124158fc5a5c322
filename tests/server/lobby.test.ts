import { afterAll, expect, test } from "vitest";
import { openRecord } from "../../src/catalog/open-record.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { startRelay } from "../testing/relay.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, host, pair, TestClient } from "../testing/test-client.ts";
import { playKeys } from "./play-keys.ts";

const server = await startServer();
const api = new Api(server.url);
afterAll(() => {
  disconnectAll();
  return server.stop();
});

test("a code leads to its match, in either case", async () => {
  const { match, state } = await host(server.url);
  const { code } = state.seating;
  for (const typed of [code, code.toLowerCase()])
    expect(accepted(await api.find(typed))).toEqual({ id: match, game: "naval", code });
});

test("of two who reach for the last seat, one sits and the other watches", async () => {
  const { match } = await host(server.url);
  const guests = await Promise.all([0, 1].map(() => new TestClient(api, match).arrived()));
  const refusals = await Promise.all(guests.map((guest) => guest.send({ type: "sit", name: "Bob" })));
  expect(refusals.filter(Boolean)).toHaveLength(1);
  expect(guests.map(({ state }) => state.seating.you)).toEqual(refusals.map((refusal) => (refusal ? undefined : 1)));
});

test("quick match pairs strangers who want the same options, two by two", async () => {
  const quick = async (options) => accepted(await api.quick({ game: "naval", options })).id;
  const [id, same, other] = await Promise.all([quick({}), quick({ size: 10 }), quick({ size: 8 })]);
  expect([same === id, other === id]).toEqual([true, false]);
  const strangers = await Promise.all([0, 1].map(() => new TestClient(api, id).arrived()));
  for (const stranger of strangers) expect(await stranger.send({ type: "sit", name: "Ada" })).toBeUndefined();
  await Promise.all(strangers.map((stranger) => stranger.until(({ play }) => play)));
  expect(await quick({})).not.toBe(id);
});

test("a quick match does not start against a socket that has gone silent", async () => {
  const relay = await startRelay(() => [server.url]);
  const { id } = accepted(await api.quick({ game: "naval", options: { size: 7 } }));
  const [gone, next] = await Promise.all([new Api(relay.url), api].map((site) => new TestClient(site, id).arrived()));
  await gone.send({ type: "sit", name: "Ada" });
  relay.connections.find(({ sent }) => /upgrade: websocket/i.test(sent)).clientSocket.unpipe();
  await next.send({ type: "sit", name: "Bob" });
  expect([next.state.play, next.state.seating.chairs.map(({ name }) => name)]).toEqual([undefined, ["", "Bob"]]);
  gone.leave();
  relay.close();
});

test("a bot takes an empty seat and plays", async () => {
  const player = await host(server.url);
  expect(await player.send({ type: "bot", seat: 1, level: "easy" })).toBeUndefined();
  for (let moves = 0; moves < 2; moves++) expect(await player.move(await player.think())).toBeUndefined();
  const { log, seating } = await player.until(({ play }) => play.length === 4);
  expect([log.at(-1).seat, seating.chairs[1].bot]).toEqual([1, "easy"]);
});

test("a rematch starts once both ask, with the same people and options", async () => {
  const players = await pair(server.url, { options: { size: 8 } });
  expect(await players[0].send({ type: "rematch" })).toEqual({ code: "not-over" });
  await players[0].send({ type: "resign" });
  await players[0].send({ type: "rematch" });
  expect((await players[1].until(({ seating }) => seating.chairs[0].wantsRematch)).seating.rematch).toBeUndefined();
  await players[1].send({ type: "rematch" });
  for (const [seat, player] of players.entries()) {
    const { rematch } = (await player.until(({ seating }) => seating.rematch)).seating;
    const { seating, play } = await new TestClient(api, rematch, player.token).until(({ play }) => play);
    expect([seating.options.size, seating.chairs[seating.you].name, play.length]).toEqual([8, ["Ada", "Bob"][seat], 0]);
  }
});

test("a player's list marks the matches that wait for them, and drops those collected", async () => {
  const [first, second] = await pair(server.url);
  const mine = async ({ token }, collected) => accepted(await api.mine(token, collected));
  await first.move(await first.think());
  expect(await mine(first)).toMatchObject([{ id: first.match, status: "playing", seat: 0, yourTurn: false }]);
  expect(await mine(second)).toMatchObject([{ id: first.match, status: "playing", seat: 1, yourTurn: true }]);
  expect(await mine(first, [first.match])).toHaveLength(1);
  await first.send({ type: "resign" });
  expect(await mine(first, [first.match])).toEqual([]);
  expect(await mine(first)).toEqual([]);
  expect(await mine(second)).toMatchObject([{ status: "over", yourTurn: false }]);
});

test("a ranked run enters the leaderboard, with a record that replays to its score", async () => {
  const player = await host(server.url, { game: "panels", options: { level: 10 }, others: [], name: "Cleo" });
  expect(player.state.seating.ranked).toBe(true);
  await playKeys(player, { raise: true });
  const [{ scoring, lines }] = accepted(await api.scores("panels"));
  const { stats } = accepted(await openRecord(accepted(await api.record(player.match))));
  expect(scoring.mode).toEqual({ kind: "endless", level: 10 });
  // A page of the first release shows the end of a match only if it can replay the record.
  expect(player.state.play.record).toMatchObject({ format: 1, rules: 1 });
  expect(lines).toMatchObject([{ name: "Cleo", match: player.match, score: stats.score[0] }]);
});
