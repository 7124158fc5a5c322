import { afterEach, expect, onTestFinished, test } from "vitest";
import { freshSeed } from "../../src/kernel/random.ts";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";
import { everyoneLeaves, host, pair, Visitor } from "../testing/visitor.ts";

afterEach(everyoneLeaves);

async function serve(...flags) {
  const server = await startServer(...flags);
  onTestFinished(() => server.stop());
  return { server, api: new Api(server.url) };
}

async function create({ url }, forwardedFor) {
  const response = await fetch(`${url}api/matches`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Forwarded-For": forwardedFor },
    body: JSON.stringify({ token: freshSeed(), name: "Ada", game: "naval", others: ["free"] }),
  });
  return response.ok ? "made" : [response.status, (await response.json()).error];
}

test("one address has 60 new matches and 60 wrong codes a minute, whatever it claims to forward", async () => {
  const { server, api } = await serve();
  const [player] = await pair(server.url);
  for (let count = 1; count < 60; count++) expect(await create(server, `192.0.2.${count}`)).toBe("made");
  expect(await create(server, "192.0.2.60")).toEqual([429, { code: "too-many-matches", limit: 60 }]);

  for (let count = 0; count < 70; count++) expect((await api.find(player.seen.seating.code)).ok).toBe(true);
  for (let count = 0; count < 60; count++) expect((await api.find("NONE")).error.code).toBe("no-such-code");
  // Or a right guess would still show.
  for (const code of ["NONE", player.seen.seating.code])
    expect((await api.find(code)).error).toEqual({ code: "too-many-wrong-codes", limit: 60 });
  expect(await player.move(await player.think())).toBeUndefined();
});

test("behind a trusted proxy, the address is the one that the proxy added", async () => {
  const { server } = await serve("--trust-proxy", "--rate-limit", 1);
  expect(await create(server, "192.0.2.1")).toBe("made");
  expect(await create(server, "192.0.2.2")).toBe("made");
  expect(await create(server, "192.0.2.3, 192.0.2.1")).toEqual([429, { code: "too-many-matches", limit: 1 }]);
});

test("a name has 24 characters and a chat line 200, kept as they were typed", async () => {
  const { server, api } = await serve();
  const name = "<b>Zoé</b> & '".padEnd(24, "é");
  const text = "<script>".padEnd(200, "€");
  const first = await host(server.url, { name });
  const second = await new Visitor(api, first.match).arrived();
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
  const watch = () => new Visitor(api, player.match);
  const spectators = await Promise.all(Array.from({ length: 100 }, () => watch().arrived()));
  const { trouble } = await watch().until(({ link }) => link !== "connecting");
  expect(trouble).toEqual({ code: "too-many-spectators", limit: 100 });
  await player.reload();
  expect(await player.move(await player.think())).toBeUndefined();
  await Promise.all(spectators.map((spectator) => spectator.until(({ play }) => play.length === 1)));
});

test("an idle match leaves memory, and comes back as it was", async () => {
  const { server } = await serve();
  const [player] = await pair(server.url);
  await player.move(await player.think());
  const { view } = player.seen.play;
  expect(await server.metric("quadrille_rooms")).toBe(1);
  everyoneLeaves();
  await expect.poll(() => server.metric("quadrille_rooms"), { timeout: 60_000 }).toBe(0);
  expect((await new Visitor(player.api, player.match, player.token).arrived()).seen.play.view).toEqual(view);
});
