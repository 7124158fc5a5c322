// The built server, started on a database that a release left with matches under way. The sample's `expected.json` holds
// what that release answered. `npm run test:cluster` runs these again on PostgreSQL.

import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../src/kernel/calendar.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { openTestStore } from "../../src/server/testing/database.ts";
import { expectedOf, releasedDatabase } from "../../src/server/testing/released-database.ts";
import { visitor } from "../testing/event.ts";
import { startServer, startServerWith } from "../testing/server.ts";
import { disconnectAll, TestClient } from "../testing/test-client.ts";
import { deviceOn } from "./people.ts";

describe.each(["server-2-in-play", "server-3"])("%s", async (sample) => {
  const { savedAt, answers, seats } = expectedOf(sample);
  // The sample is made young again, or its lobbies would expire.
  const age = Date.now() - savedAt;
  const settings = await releasedDatabase(sample, `update matches set touched = touched + ${age}`);
  const server = await startServer(...(settings.url ? ["--database", settings.url] : ["--data", settings.folder]));
  const api = new Api(server.url);
  const [A, B, C] = ["a", "b", "c"].map((digit) => digit.repeat(32));
  const rejoin = (match, token) => new TestClient(api, match, token).arrived();

  afterAll(async () => {
    disconnectAll();
    await server.stop();
    expect(server.log).not.toMatch(/"level":(50|60)/);
  });

  test("every route answers as the release did", async () => {
    for (const { path, body, answer } of answers) {
      const response = await fetch(server.url + path, body && { method: "POST", body: JSON.stringify(body) });
      expect(JSON.parse(await response.text(), (key, value) => (key === "touched" ? value - age : value))).toEqual(
        answer,
      );
    }
  });

  test("finished matches have their results, collected or not", async () => {
    const { db } = await openTestStore(settings);
    const results = async () => {
      const rows = await db
        .selectFrom("match_players")
        .innerJoin("matches", "matches.id", "match")
        .select(["game", "result", "gave_up"])
        .where("status", "=", "over")
        .execute();
      return rows.map(({ game, result, gave_up }) => `${game} ${result}${gave_up ? " gave up" : ""}`).sort();
    };
    await expect
      .poll(results, { timeout: 60_000 })
      .toEqual([
        expect.stringMatching(/^chainshot (won|none)$/),
        "naval lost",
        "naval lost gave up",
        "naval won",
        "naval won",
      ]);
  });

  test("the matches of a release before rivals count between their players", async () => {
    const scores = async () =>
      accepted(await api.request("POST /api/me/rivals", { body: { token: A } })).map(({ won, lost }) => won + lost);
    await expect.poll(scores, { timeout: 60_000 }).toEqual([2]);
  });

  test("each player finds their seat, view and chat", async () => {
    for (const { match, token, names, ...expected } of seats) {
      const { state } = await rejoin(match, token);
      expect(state).toMatchObject(expected);
      expect(state.seating.chairs.map(({ name }) => name)).toEqual(names);
    }
  });

  test("the matches under way are played to their end, and the run enters its leaderboard", async () => {
    const [, duel, , , run] = seats.map(({ match }) => match);
    const players = await Promise.all([rejoin(duel, A), rejoin(duel, B), rejoin(run, C)]);
    await Promise.all(players.map((player) => player.playOn()));
    expect(accepted(await api.record(duel)).players).toEqual([{ name: "Maman" }, { name: "Bob" }]);
    const [{ lines }] = accepted(await api.scores("chainshot"));
    expect(lines.map(({ name }) => name).sort()).toEqual(["Cleo", "Papa"]);
  });
});

test("server-7: linked devices, a recovery key, rivals, ratings, a challenge and days per move all go on", async () => {
  const { savedAt, answers, recoveryKey, pushKey, playing } = expectedOf("server-7");
  // The sample subscribes at the address of a real push service, so nothing may be due to be sent.
  const settings = await releasedDatabase("server-7", "update match_players set notify_at = null");
  const place = settings.url ? ["--database", settings.url] : ["--data", settings.folder];
  const server = await startServerWith(
    { daysLater: (savedAt - Date.now()) / DAY_MS },
    ...place,
    "--push-contact",
    "mailto:host@example.org",
  );
  onTestFinished(() => server.stop().finally(disconnectAll));
  for (const { path, token, answer } of answers)
    expect(await deviceOn(server.url, "", token).call(path)).toEqual(answer);
  const fresh = deviceOn(server.url);
  expect(await fresh.call("me/adopt", { code: recoveryKey })).toMatchObject({ name: "Zoé" });
  expect(await fresh.call("me/export")).toMatchObject({
    devices: [{}, {}, {}],
    pushSubscriptions: [{ language: "fr" }],
  });
  expect(accepted(await fresh.api.request("GET /api/push", {})).key).toBe(pushKey);
  expect(await (await fresh.join(playing)).move({ type: "start" })).toBeUndefined();
});

test("server-8: an event that was paused in its second race keeps its results and its word list, and goes on", async () => {
  const { savedAt, id, event, csv } = expectedOf("server-8");
  const settings = await releasedDatabase("server-8");
  const place = settings.url ? ["--database", settings.url] : ["--data", settings.folder];
  const server = await startServerWith({ daysLater: (savedAt - Date.now()) / DAY_MS }, ...place);
  onTestFinished(() => server.stop().finally(disconnectAll));
  const [host, bob] = ["c", "b"].map((digit) => visitor(server.url, id, digit.repeat(32)));
  expect([await host.look(), await host.call("export")]).toEqual([event, csv]);
  await host.call("pause", { paused: false });
  expect(await (await bob.nextMatch()).move({ type: "word", word: "zzzzz" })).toBeUndefined();
  await host.call("next");
  expect((await host.look()).standings.map(({ name, points }) => `${name} ${points}`)).toEqual(["Zoé 3", "Bob 3"]);
});

test("server-9: a program keeps its mark, in a finished match and in one under way", async () => {
  const { savedAt, finished, playing } = expectedOf("server-9");
  const settings = await releasedDatabase("server-9");
  const place = settings.url ? ["--database", settings.url] : ["--data", settings.folder];
  const server = await startServerWith({ daysLater: (savedAt - Date.now()) / DAY_MS }, ...place);
  onTestFinished(() => server.stop().finally(disconnectAll));
  const ada = deviceOn(server.url, "Ada", "a".repeat(32));
  expect(accepted(await ada.api.record(finished.id))).toEqual(finished);
  const client = await ada.join(playing);
  expect(client.state.seating.chairs[1]).toMatchObject({ name: "mine.py", program: true });
  expect(await client.move({ type: "start" })).toBeUndefined();
});
