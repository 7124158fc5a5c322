import { afterEach, expect, onTestFinished, test } from "vitest";
import { playBots } from "../../src/catalog/bot-match.ts";
import { setupOf } from "../../src/catalog/daily.ts";
import { findGame } from "../../src/catalog/games.ts";
import { dayOf } from "../../src/kernel/calendar.ts";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, host, pair, TestClient } from "../testing/test-client.ts";

afterEach(disconnectAll);

async function serve(...flags) {
  const server = await startServer(...flags);
  onTestFinished(() => server.stop());
  return { server, api: new Api(server.url, { retries: 0 }) };
}

async function create({ url }, forwardedFor) {
  const response = await fetch(`${url}api/matches`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Forwarded-For": forwardedFor },
    body: JSON.stringify({ token: randomSeed(), name: "Ada", game: "naval", others: ["free"] }),
  });
  if (response.ok) return "made";
  const { retryAfter, ...error } = (await response.json()).error;
  expect(response.headers.get("Retry-After")).toBe(String(retryAfter));
  return [response.status, error];
}

async function dailyAttempt() {
  const which = { game: "chainshot", day: dayOf(Date.now()), language: "en" };
  const setup = setupOf({ ...which, game: findGame(which.game) });
  const { record } = await playBots({ ...setup, players: [{ name: "", bot: "easy" }] });
  return { ...which, name: "Ada", entries: record.entries };
}

test("--rate-limit sets each limit of one address, whatever it claims to forward", async () => {
  const { server, api } = await serve("--rate-limit", 3);
  const attempt = await dailyAttempt();
  const [player] = await pair(server.url);
  for (let count = 1; count < 3; count++) expect(await create(server, `192.0.2.${count}`)).toBe("made");
  expect(await create(server, "192.0.2.3")).toEqual([429, { code: "too-many-matches", limit: 3 }]);

  for (let count = 0; count < 5; count++) expect((await api.find(player.state.seating.code)).ok).toBe(true);
  for (let count = 0; count < 3; count++) expect((await api.find("NONE")).error.code).toBe("no-such-code");
  // A right code is refused too, or guessing could go on.
  for (const code of ["NONE", player.state.seating.code])
    expect((await api.find(code)).error).toMatchObject({ code: "too-many-wrong-codes", limit: 3 });

  const enter = async (token) => (await api.enterDaily({ ...attempt, token })).error?.code;
  const [first, ...others] = Array.from({ length: 4 }, randomSeed);
  const codes = [];
  for (const token of [first, first, ...others, first]) codes.push(await enter(token));
  expect(codes).toEqual([undefined, undefined, undefined, undefined, "too-many-tries", undefined]);
  expect(await player.move(await player.think())).toBeUndefined();
});

test("by default, sixty people behind one address meet no limit", async () => {
  const { api } = await serve();
  const attempt = await dailyAttempt();
  const pupil = async () => {
    const { code } = accepted(await api.create({ token: randomSeed(), name: "Ada", game: "naval", others: ["free"] }));
    accepted(await api.quick({ game: "naval" }));
    for (const typo of ["NONE", "NOPE"]) expect((await api.find(typo)).error.code).toBe("no-such-code");
    accepted(await api.find(code));
    // Five results, each posted again by its end screen. New tokens stand in for the five games, and are cheaper.
    for (const token of Array.from({ length: 5 }, randomSeed))
      for (let posts = 0; posts < 2; posts++) accepted(await api.enterDaily({ ...attempt, token }));
  };
  await Promise.all(Array.from({ length: 60 }, pupil));
});

test("behind a trusted proxy, the address is the one that the proxy added, or its /64", async () => {
  const { server } = await serve("--trust-proxy", "--rate-limit", 1);
  for (const address of ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1"])
    expect(await create(server, address)).toBe("made");
  for (const address of ["192.0.2.3, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2"])
    expect(await create(server, address)).toEqual([429, { code: "too-many-matches", limit: 1 }]);
});

test("a name has 24 characters and a chat line 200, kept as they were typed", async () => {
  const { server, api } = await serve();
  const name = "<b>Zoé</b> & '".padEnd(24, "é");
  const text = "<script>".padEnd(200, "€");
  const first = await host(server.url, { name });
  const second = await new TestClient(api, first.match).arrived();
  expect(await second.send({ type: "sit", name: `${name}e` })).toMatchObject({ field: "name" });
  expect(await second.send({ type: "sit", name })).toBeUndefined();
  expect(await first.send({ type: "chat", text: `${text}e` })).toMatchObject({ field: "text" });
  expect(await first.send({ type: "chat", text })).toBeUndefined();
  const { seating, chat } = await second.until(({ chat }) => chat.length > 0);
  expect([seating.chairs.map((chair) => chair.name), chat]).toEqual([[name, name], [{ seat: 0, text }]]);
});

test("a match has 100 spectators, and its players still get in", async () => {
  const { server, api } = await serve();
  const [player] = await pair(server.url);
  const watch = () => new TestClient(api, player.match);
  const spectators = await Promise.all(Array.from({ length: 100 }, () => watch().arrived()));
  const { error } = await watch().until(({ status }) => status !== "connecting");
  expect(error).toEqual({ code: "too-many-spectators", limit: 100 });
  await player.reload();
  expect(await player.move(await player.think())).toBeUndefined();
  await Promise.all(spectators.map((spectator) => spectator.until(({ play }) => play.length === 1)));
});

test("an idle match leaves memory, and comes back as it was", async () => {
  const { server } = await serve();
  const [player] = await pair(server.url);
  await player.move(await player.think());
  const { view } = player.state.play;
  expect(await server.metric("quadrille_rooms")).toBe(1);
  disconnectAll();
  await expect.poll(() => server.metric("quadrille_rooms"), { timeout: 60_000 }).toBe(0);
  expect((await new TestClient(player.api, player.match, player.token).arrived()).state.play.view).toEqual(view);
});
