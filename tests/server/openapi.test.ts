import * as v from "valibot";
import { afterAll, expect, test } from "vitest";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { ROUTES } from "../../src/protocol/routes.ts";
import { race, visitor } from "../testing/event.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, host } from "../testing/test-client.ts";
import { dailyAttempt } from "./daily-attempt.ts";
import { beat, deviceOn } from "./people.ts";

const server = await startServer();
const description = await (await fetch(`${server.url}api/openapi.json`)).json();

afterAll(() => {
  disconnectAll();
  return server.stop();
});

test("the description has each route, with its parameters and limits", () => {
  const described = Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/, ":$1")}`),
  );
  expect(described.sort()).toEqual(Object.keys(ROUTES).sort());
  expect(description.paths["/api/daily"].get.parameters).toMatchObject([
    { name: "game", in: "query", required: true },
    { name: "day", required: true, schema: { format: "date" } },
    { name: "language", required: false },
  ]);
  expect(description.paths["/api/matches"].post.requestBody.content["application/json"].schema).toMatchObject({
    required: ["token", "name", "game", "others"],
    properties: { name: { maxLength: 24 }, moveSeconds: { type: "integer", minimum: 10, maximum: 3600 } },
  });
});

/** Runs an event of one race, and returns an answer of each of its routes. */
async function eventReplies() {
  const { api, token } = deviceOn(server.url);
  const body = { token, title: "Quiz", teams: 2, rounds: [race("words", { rounds: 1, timed: false })] };
  const created = await api.request("POST /api/events", { body });
  const params = { id: created.value.id };
  const replies = { "POST /api/events": created };
  const call = async (action, fields) => {
    const route = `POST /api/events/:id/${action}`;
    replies[route] = await api.request(route, { params, body: { token, ...fields } });
  };
  await call("join", { name: "Ann" });
  await call("next");
  await (await visitor(server.url, params.id, token).nextMatch()).move({ type: "start" });
  const fields = { number: 1, team: "moons", paused: false, locked: true, minutes: 1 };
  for (const action of ["pause", "extend", "lock", "edit-player", "end", "mine", "away", "results", "export", "again"])
    await call(action, fields);
  replies["GET /api/events/:id"] = await api.request("GET /api/events/:id", { params });
  replies["POST /api/me/events"] = await api.request("POST /api/me/events", { body: { token } });
  for (const action of ["remove-player", "delete"]) await call(action, fields);
  return replies;
}

test("each route answers what its schema says, and no field more", async () => {
  const player = await host(server.url, { game: "chainshot", others: [], options: { size: 6 } });
  await player.playOn();
  const { api, match, token } = player;
  const { daily, entries } = await dailyAttempt();
  const [ann, bob] = ["Ann", "Bob"].map((name) => deviceOn(server.url, name));
  await beat(ann, bob, { rated: true, days: 1 });
  const asAnn = async (path, body) => [
    `POST /api/${path}`,
    await api.request(`POST /api/${path}`, { body: { token: ann.token, ...body } }),
  ];
  const own = [
    await asAnn("challenges", { name: "Ann", game: "naval", days: 1, rival: (await bob.call("me")).id }),
    await asAnn("me/name", { name: "Ann" }),
    await asAnn("me/push", { subscription: null }),
    await asAnn("me/adopt", await ann.call("me/link")),
    ...(await Promise.all(
      ["me", "me/link", "me/recovery-key", "me/rivals", "me/ratings", "me/export"].map((path) => asAnn(path)),
    )),
    await asAnn("me/devices"),
    ["GET /api/ratings/:game", await api.request("GET /api/ratings/:game", { params: { game: "words" } })],
    await asAnn("me/devices/remove", (await ann.call("me/devices")).devices[0]),
    await asAnn("me/erase"),
  ];
  const replies = {
    ...Object.fromEntries(own),
    ...(await eventReplies()),
    "POST /api/access": await api.unlock(""),
    "GET /api/presence": await api.request("GET /api/presence", {}),
    "GET /api/push": await api.request("GET /api/push", {}),
    "GET /server.json": await api.info(),
    "GET /api/openapi.json": { ok: true, value: description },
    "POST /api/matches": await api.create({ token, name: "Ada", game: "naval", others: ["easy"] }),
    "POST /api/quick": await api.quick({ game: "naval" }),
    "GET /api/codes/:code": await api.find(player.state.seating.code),
    "POST /api/matches/:id/join": await api.join(match, token),
    "GET /api/matches/:id/record": await api.record(match),
    "POST /api/mine": await api.mine(token),
    "GET /api/scores/:game": await api.scores("chainshot"),
    "POST /api/daily": await api.enterDaily({ ...daily, token, name: "Ada", entries }),
    "GET /api/daily": await api.daily(daily),
  };
  for (const [name, { response }] of Object.entries(ROUTES)) {
    const answer = accepted(replies[name], name);
    expect(answer, name).not.toEqual([]);
    expect(v.parse(response, answer), name).toEqual(answer);
  }
});
