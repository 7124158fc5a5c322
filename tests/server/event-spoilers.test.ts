// Records every byte that the server sends to each person at a race, over HTTP and sockets alike, and searches it for secrets.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { games } from "../../src/catalog/games.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { hostEvent, joinEvent, race, visitor } from "../testing/event.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, TestClient } from "../testing/test-client.ts";
import { deviceOn, POLL } from "./people.ts";

const server = await startServer();
afterAll(() => {
  disconnectAll();
  return server.stop();
});

/** A relay to the server, whose `received` is all that came back through it. */
async function startRecorder() {
  const chunks = [];
  const sockets = [];
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
    const own = [];
    chunks.push(own);
    upstream.on("data", (chunk) => own.push(chunk));
    client.pipe(upstream).pipe(client);
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => {}));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    disconnectAll();
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${relay.address().port}/`, received: () => Buffer.concat(chunks.flat()).toString() };
}

/** Asks every route that might tell something of these matches, and tries to watch those that are not the asker's. */
async function askEverywhere(person, matches) {
  const own = deviceOn(person.api.site, "", person.token);
  await Promise.all([person.look(), ...["mine", "results", "export"].map((action) => person.call(action))]);
  for (const path of ["mine", "me/export", "me/events", "me/rivals"]) await own.call(path);
  for (const match of matches) {
    await person.api.record(match);
    const client = new TestClient(person.api, match, person.token);
    await client.until(({ status }) => status !== "connecting");
    client.leave();
  }
}

const OPTIONS = { words: { rounds: 1, timed: false, rich: true }, chainshot: { size: 6 }, naval: { size: 8 } };

/** What only the first player's board holds, or what nobody may know yet, as it is written in JSON. */
const GAME_SECRETS = {
  words: ({ entries }) => ({
    own: entries.flatMap(({ stamp }) => (stamp?.spelling ? `"found":["${stamp.spelling}"` : [])).slice(0, 1),
    answers: entries
      .flatMap(({ stamp }) => stamp?.missed ?? [])
      .slice(0, 1)
      .map((word) => `["${word}"`),
  }),
  naval: () => ({ own: ['"ships":[{'], answers: [] }),
};

test.each(games.map(({ id }) => id))("a race of %s sends no spoiler until its round ends", async (game) => {
  const [toFinisher, toRival, toHost, toStranger] = await Promise.all([1, 2, 3, 4].map(startRecorder));
  const host = await hostEvent(toHost.url, [race(game, OPTIONS[game])]);
  const finisher = await joinEvent(toFinisher.url, host.id, "Finisher");
  const rival = await joinEvent(toRival.url, host.id, "Rival");
  const people = [finisher, rival, host, visitor(toStranger.url, host.id)];
  await host.call("next");

  const [first, second] = await Promise.all([finisher.nextMatch(), rival.nextMatch()]);
  // A real-time match would take minutes, so its player gives up after a move. So does one of Hidden Words end early.
  const maxMoves = { panels: 1, words: 3 }[game] ?? Number.POSITIVE_INFINITY;
  for (let move = await first.think(); move && first.sent.length < maxMoves; move = await first.think())
    await first.move(move);
  if (!first.state.play.result) await (game === "words" ? first.move({ type: "end" }) : first.send({ type: "resign" }));
  expect(first.state.play.result).toBeDefined();
  if (game === "words") await expect.poll(async () => (await host.look()).summary?.deal, POLL).toBeDefined();
  const matches = [first.match, second.match];
  for (const person of people) await askEverywhere(person, matches);
  const [byFinisher, byRival, ...byOthers] = [toFinisher, toRival, toHost, toStranger].map(({ received }) =>
    received(),
  );

  await host.call("next");
  const record = accepted(await host.api.record(first.match));
  const { own = [], answers = [] } = GAME_SECRETS[game]?.(record) ?? {};
  const secrets = [record.seed, '"record":', '"entries":', ...answers];
  const ownBoard = [...own, '"lines":[{"index"'];
  const found = (text, needles) => needles.filter((needle) => text.includes(needle));
  expect(found(byFinisher, secrets)).toEqual([]);
  expect(found(byRival, [...secrets, ...ownBoard])).toEqual([]);
  for (const text of byOthers) expect(found(text, [...secrets, ...ownBoard, '"view":'])).toEqual([]);

  // The same search finds them all once the round has ended, so it could have found them before.
  await askEverywhere(people[3], matches);
  const all = [...secrets, ...ownBoard, '"view":'];
  expect(found(toStranger.received(), all)).toEqual(all);
});
