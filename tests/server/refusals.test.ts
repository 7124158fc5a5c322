import { Client } from "colyseus.js";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, host, pair, TestClient } from "../testing/test-client.ts";
import { playKeys } from "./play-keys.ts";
import { rawSocket } from "./raw-socket.ts";

const server = await startServer("--rate-limit", 1000);
const api = new Api(server.url);
const beside = await pair(server.url, { game: "words", options: { turns: 20, seconds: 300 } });
const MATCH = { token: randomSeed(), name: "Ada", game: "naval", others: ["free"] };
const ELSEWHERE = "http://elsewhere.example";

// Whatever a test did, the match beside it goes on.
afterEach(async () => {
  const player = beside[beside[0].state.play.waitingFor[0]];
  expect(await player.move(await player.think())).toBeUndefined();
  await Promise.all(beside.map((each) => each.until(({ play }) => play.length === player.state.play.length)));
});
afterAll(async () => {
  disconnectAll();
  await server.stop();
  expect(server.log).not.toMatch(/"level":(50|60|"error"|"fatal")/);
});

async function post(path, body, headers = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json", ...headers }, duplex: "half" };
  const response = await fetch(server.url + path, { ...request, body });
  return [response.status, (await response.json().catch(() => ({}))).error?.code];
}

async function placed() {
  const players = await pair(server.url);
  for (const player of players) await player.move(await player.think());
  await players[0].until(({ play }) => play.length === 2);
  return players;
}

describe("over HTTP", () => {
  test.each([
    ["no JSON", "{", "malformed-message"],
    ["nothing", "", "malformed-message"],
    ["null", "null", "malformed-message"],
    ["a bad token", { token: "mine" }, "malformed-message"],
    ["a name of 25 characters", { name: "n".repeat(25) }, "malformed-message"],
    ["a blank name", { name: " \n" }, "malformed-message"],
    ["an unknown game", { game: "chess" }, "unknown-game"],
    ["a bad option", { options: { size: 99 } }, "bad-option"],
    ["too many seats", { others: ["free", "free"] }, "seats-exactly"],
    ["an own word list", { game: "words", options: { list: "mine" } }, "not-online"],
    ["an unknown bot", { others: ["wizard"] }, "malformed-message"],
  ])("a new match with %s is refused", async (_what, body, code) => {
    const text = typeof body === "string" ? body : JSON.stringify({ ...MATCH, ...body });
    expect(await post("api/matches", text)).toEqual([expect.toBeOneOf([400, 404]), code]);
  });

  test("a body over 16 kB has status 413, whether or not it says its length", async () => {
    const padded = (bytes) => JSON.stringify(MATCH).padEnd(bytes);
    expect(await post("api/matches", padded(16_000))).toEqual([expect.toBeOneOf([200, 201]), undefined]);
    expect(await post("api/matches", padded(16_001))).toEqual([413, "message-too-big"]);
    expect(await post("api/matches", new Blob([padded(20_000)]).stream())).toEqual([413, "message-too-big"]);
  });

  test("a post from another site is refused, and one from this site is not", async () => {
    const body = JSON.stringify(MATCH);
    for (const Origin of [ELSEWHERE, "null"])
      expect(await post("api/matches", body, { Origin })).toEqual([403, "bad-origin"]);
    expect((await post("api/matches", body, { Origin: new URL(server.url).origin }))[1]).toBeUndefined();
  });

  test.each(["create", "joinOrCreate", "joinById"])("Colyseus's own route %s is closed", async (method) => {
    expect((await post(`matchmake/${method}/match`, "{}"))[0]).toBeOneOf([404, 405]);
  });

  test("an unknown match, code or route is named", async () => {
    expect((await api.join("0123456789abcdef", randomSeed())).error.code).toBe("no-such-online-match");
    expect((await api.record("\0")).error.code).toBe("no-such-online-match");
    expect((await api.find("??")).error.code).toBe("no-such-code");
    expect(await post("api/nothing", "{}")).toEqual([404, "no-such-route"]);
  });
});

describe("on a socket", () => {
  test("one from another site is turned away, even with a reservation", async () => {
    const { match } = await host(server.url);
    const client = new Client(server.url, { headers: { origin: ELSEWHERE } });
    await expect(client.consumeSeatReservation(accepted(await api.join(match, randomSeed())))).rejects.toThrow(
      "onAuth failed",
    );
  });

  test.each([
    "{",
    "null",
    "[]",
    '{"type":"ping"}',
    '{"ticket":-1,"type":"ping"}',
    '{"ticket":1,"type":"cheat"}',
    '{"ticket":1,"type":"bot","seat":"__proto__"}',
    '{"ticket":1,"type":"move","move":{"type":"missile","cell":"A1"}}',
    `{"ticket":1,"type":"move","move":${"[".repeat(7000)}${"]".repeat(7000)}}`,
  ])("malformed message %$ is refused", async (text) => {
    const [player] = await pair(server.url);
    const socket = await rawSocket(player);
    socket.send(text);
    const { answers, notices, play } = await socket.until(({ answers, notices }) => answers[0] ?? notices[0]);
    expect((answers[0]?.refusal ?? notices[0]).code).toMatch(/^malformed-(message|move)$/);
    expect(play.length).toBe(0);
    socket.close();
  });

  test("a message over 16 kB closes the socket, unplayed", async () => {
    const [player] = await pair(server.url);
    const socket = await rawSocket(player);
    socket.send(JSON.stringify({ ticket: 1, type: "resign" }).padEnd(16_001));
    await socket.until(({ closed }) => closed);
    expect(await player.move(await player.think())).toBeUndefined();
  });

  test("a burst of 120 messages is heard, and a flood is refused", async () => {
    const socket = await rawSocket(await host(server.url));
    // Joining was the first.
    for (let ticket = 2; ticket <= 120; ticket++) socket.send({ ticket, type: "ping" });
    const refusals = ({ answers, notices }) => [...answers.flatMap(({ refusal }) => refusal ?? []), ...notices];
    expect(refusals(await socket.until(({ answers, closed }) => closed || answers.length === 119))).toEqual([]);
    for (let ticket = 121; ticket <= 2000; ticket++) socket.send({ ticket, type: "ping" });
    expect(refusals(await socket.until((heard) => refusals(heard)[0]))[0].code).toBe("too-frequent");
    socket.close();
  });

  test("a move out of turn is refused", async () => {
    const [, second] = await placed();
    expect(await second.move({ type: "missile", cell: 0 })).toEqual({ code: "not-your-turn" });
  });

  test("a wrong token only watches, and does not lock the real player out", async () => {
    const [first] = await placed();
    first.leave();
    const stranger = await new TestClient(api, first.match).arrived();
    const move = { type: "move", move: { type: "missile", cell: 0 } };
    for (const command of [move, { type: "resign" }, { type: "claim", seat: 0 }, { type: "chat", text: "Hello" }])
      expect(await stranger.send(command)).toEqual({ code: "not-seated" });
    expect((await stranger.send({ type: "sit", name: "Ada" })).code).toBe("already-started");
    const back = await new TestClient(api, first.match, first.token).arrived();
    expect(await back.send(move)).toBeUndefined();
  });

  test("keys that run ahead of the clock are refused", async () => {
    const player = await host(server.url, { game: "panels", others: [] });
    await player.until(({ play }) => play);
    expect(await player.move({ from: 0, to: 300, changes: [] })).toEqual({ code: "ahead-of-clock" });
    player.leave();
  });
});

describe("bugs that other game servers have had", () => {
  test("two simultaneous moves are both played", async () => {
    const players = await pair(server.url);
    const moves = await Promise.all(players.map((player) => player.think()));
    expect(await Promise.all(players.map((player, seat) => player.move(moves[seat])))).toEqual([undefined, undefined]);
    expect((await players[0].reload()).state.play.length).toBe(2);
  });

  test("a double click, or a move sent again on a new socket, is played once", async () => {
    const [player] = await pair(server.url, { game: "island" });
    const end = { ticket: 5, type: "move", move: { type: "end" } };
    const answered = (ticket) => (heard) => heard.answers.some((answer) => answer.ticket === ticket);
    for (const clicks of [2, 1]) {
      const socket = await rawSocket(player);
      for (let click = 0; click < clicks; click++) socket.send(end);
      await socket.until(answered(5));
      socket.send({ ticket: 6, type: "ping" });
      const { answers, play } = await socket.until(answered(6));
      expect([play.length, answers.filter(({ refusal }) => refusal)]).toEqual([1, []]);
      socket.close();
    }
  });

  test("a reload keeps the seat, the view and the log", async () => {
    const [, second] = await placed();
    const { play, log } = second.state;
    await second.reload();
    expect(second.state).toMatchObject({ seating: { you: 1 }, play: { view: play.view }, log });
  });

  test("two boards at different frames are not a draw", async () => {
    const players = await pair(server.url, { game: "panels", options: { level: 10 } });
    await Promise.all([playKeys(players[0], { raise: true }), playKeys(players[1], { raise: false, lagMs: 600 })]);
    for (const { state } of players)
      expect(state.play.result.outcome).toMatchObject({ winners: [1], reason: "outlasted" });
  });
});
