// Events, through the routes of a built server. `npm run test:cluster` runs these again on PostgreSQL.

import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { games } from "../../src/catalog/games.ts";
import { openRecord } from "../../src/catalog/open-record.ts";
import { loadLexicon } from "../../src/games/words/rules/lexicon.ts";
import { solve } from "../../src/games/words/rules/solver.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { EVENT_ROUTES } from "../../src/protocol/event-routes.ts";
import { arena, hostEvent, joinAll, joinEvent, race, visitor } from "../testing/event.ts";
import { TestClient } from "../testing/test-client.ts";
import { deviceOn, POLL, startTestServer } from "./people.ts";

const { server, db, device, admin, dump } = await startTestServer();
const site = server.url;
const WORDS = race("words", { rounds: 1, timed: false, rich: true });
const pointsOf = async (host) =>
  (await host.look()).standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`);

async function startEvent(rounds, names, options) {
  const host = await hostEvent(site, rounds, options);
  const players = await joinAll(site, host.id, names);
  expect(await host.call("next")).toEqual({});
  return [host, ...players];
}

/** Connects to a race of Hidden Words and rolls. `words` are the ordinary ones of its tray, the longest first. */
async function rollDice(player) {
  const client = await player.nextMatch();
  await client.move({ type: "start" });
  const words = solve(client.state.play.view.turns[0].tray, await loadLexicon("en"))
    .filter(({ usage }) => usage === "common")
    .map(({ spelling }) => spelling)
    .sort((a, b) => b.length - a.length);
  return Object.assign(client, { words, find: (word) => client.move({ type: "word", word }) });
}

describe("joining", () => {
  test("the code finds the event, a name in use gets a number, and joining again changes nothing", async () => {
    const host = await hostEvent(site, [WORDS]);
    expect(accepted(await host.api.find(host.code.toLowerCase()))).toMatchObject({ id: host.id, kind: "event" });
    const [ann] = await joinAll(site, host.id, ["Ann", "ann", "Ann"]);
    expect(await ann.call("join", { name: "Other" })).toEqual({ number: 1, name: "Ann" });
    expect(await host.look()).toMatchObject({ status: "lobby", round: 0 });
    expect(await pointsOf(host)).toEqual(["1 Ann 0", "1 ann (2) 0", "1 Ann (3) 0"]);
    expect((await ann.call("mine")).match).toBeNull();
    expect(await visitor(site, host.id).call("join")).toBe("name-needed");
    expect(await visitor(site, host.id).call("join", { name: "fuck" })).toBe("rude-name");
  });

  test("the server's names replace typed ones, in this event only, and teams fill evenly", async () => {
    const host = await hostEvent(site, [WORDS], { serverNames: true, teams: 2, language: "fr" });
    const ann = device();
    await ann.call("me/name", { name: "Ann" });
    await visitor(site, host.id, ann.token).call("join", { name: "Ann" });
    await joinAll(site, host.id, [undefined, undefined]);
    const { standings } = await host.look();
    expect(standings.map(({ name, team }) => `${name} ${team}`)).toEqual([
      "Renard orange suns",
      "Hibou mauve moons",
      "Tortue jade suns",
    ]);
    expect((await ann.call("me")).name).toBe("Ann");
  });

  test("a locked door keeps out only newcomers, and a removed player stays out", async () => {
    const host = await hostEvent(site, [WORDS]);
    const [ann, bob] = await joinAll(site, host.id, ["Ann", "Bob"]);
    await host.call("lock", { locked: true });
    expect(await visitor(site, host.id).call("join", { name: "Cy" })).toBe("event-locked");
    expect((await ann.call("join", { name: "Ann" })).number).toBe(1);
    await host.call("lock", { locked: false });
    await host.call("remove-player", { number: bob.number });
    expect(await bob.call("join", { name: "Bobby" })).toBe("removed-from-event");
    expect(await pointsOf(host)).toEqual(["1 Ann 0"]);
  });

  test("of 201 who type the code and join at once from one address, one is told that the event is full", async () => {
    const { id, code } = await hostEvent(site, [WORDS]);
    const answers = await Promise.all(
      Array.from({ length: 201 }, async (_, index) => {
        const one = visitor(site, id);
        accepted(await one.api.find(code));
        return one.call("join", { name: `Pupil ${index}` });
      }),
    );
    expect(answers.filter((answer) => typeof answer === "string")).toEqual(["event-full"]);
    expect(new Set(answers.flatMap(({ number }) => number ?? [])).size).toBe(200);
  });
});

test.each([
  [arena("chainshot"), "no-arena"],
  [arena("island"), "no-arena"],
  [race("naval", { mode: "battle" }), "no-race"],
  [race("naval", { size: 99 }), "bad-option"],
  [race("chess"), "unknown-game"],
  [race("chainshot", { rows: ["aab", "abb"] }), expect.stringMatching(/not-online|bad-option/)],
  [race("words", { list: "mine" }), "event-file-missing"],
])("the round %j is refused, with its number", async (round, code) => {
  const { api, token } = device();
  const reply = await api.request("POST /api/events", { body: { token, title: "T", rounds: [WORDS, round] } });
  expect(reply.error).toMatchObject({ code, round: 2 });
});

test("only the host can use the host's routes", async () => {
  const [host, ann] = await startEvent([WORDS, WORDS], ["Ann"]);
  const otherHost = await hostEvent(site, [WORDS]);
  const actions = Object.entries(EVENT_ROUTES).flatMap(([route, { summary }]) =>
    summary.startsWith("For the host") ? route.split("/").at(-1) : [],
  );
  const open = Object.keys(EVENT_ROUTES).filter((route) => !actions.includes(route.split("/").at(-1)));
  expect(open.map((route) => route.split("/").at(-1))).toEqual(["events", ":id", "join", "mine", "away", "events"]);
  const stored = () => db.selectFrom("events").select("version").where("id", "=", host.id).execute();
  const before = await stored();
  const body = { number: 1, name: "Eve", paused: true, locked: true, minutes: 1 };
  for (const token of [ann.token, otherHost.token, undefined])
    for (const action of actions)
      expect([action, await visitor(site, host.id, token).call(action, body)]).toEqual([action, "not-host"]);
  expect(await stored()).toEqual(before);
});

describe("a race", () => {
  // With one flood a turn, the island cannot be lost before its second explorer has moved.
  const OPTIONS = { island: { floods: 1 } };

  test.each(games.map(({ id }) => id))("of %s gives everyone one deal, and records that replay", async (game) => {
    const [host, ...players] = await startEvent([race(game, OPTIONS[game])], ["Ann", "Bob", "Idle"]);
    const clients = await Promise.all(players.slice(0, 2).map((player) => player.nextMatch()));
    expect(clients[0].state.play.view).toEqual(clients[1].state.play.view);
    const [ann] = clients;
    // Eight moves take a cooperative game into its second seat's turn.
    for (let moves = 0; moves < (game === "panels" ? 1 : 8); moves++) {
      const move = await ann.think();
      if (move) expect(await ann.move(move)).toBeUndefined();
    }
    await host.call("next");
    const { score } = (await host.look()).ranking[0];
    expect(await pointsOf(host)).toEqual([`1 Ann ${score > 0 ? 3 : 1}`, "2 Bob 0", "2 Idle 0"]);
    const { play } = await ann.until(({ play }) => play.record);
    expect(accepted(await openRecord(play.record)).outcome).toEqual(play.result.outcome);
    expect(new Set(play.record.entries.map(({ seat }) => seat)).size).toBe(play.record.players.length);
    await expect.poll(async () => (await host.look()).highlights, POLL).toBeDefined();
    expect(accepted(await ann.api.scores(game))).toEqual([]);
  });

  test("ranks as it goes, takes a latecomer, and ends with points by placing, highlights and a CSV", async () => {
    const [host, ...early] = await startEvent([WORDS, WORDS], ["=1+1", "Zoé; la, « vraie »"]);
    const players = [...early, await joinEvent(site, host.id, "007")];
    const [first, second, third] = await Promise.all(players.map(rollDice));
    const [longest, next, common] = first.words;
    for (const word of [longest, next, common]) await first.find(word);
    for (const client of [second, third]) await client.find(common);
    const live = await host.look();
    expect(live.ranking.map(({ number, rank, points }) => [number, rank, points])).toEqual([
      [1, 1, 0],
      [2, 2, 0],
      [3, 2, 0],
    ]);
    await expect.poll(async () => (await host.look()).summary?.lines[0]?.params.count, POLL).toBe(3);

    await host.call("end");
    expect(await host.look()).toMatchObject({ status: "between", round: 1 });
    await expect.poll(async () => (await host.look()).highlights, POLL).toBeDefined();
    const [longestWord, foundByOne, foundByNobody, mostWords] = (await host.look()).highlights;
    expect(longestWord.items[0].value).toHaveLength(longest.length);
    expect(foundByOne.items.flatMap(({ by }) => by)).toContain(1);
    expect([longest, next, common]).not.toContain(foundByNobody.items[0].value);
    expect(mostWords.items).toEqual([{ value: 3, by: [1] }]);

    const [best, other] = live.ranking.map(({ score }) => String(score));
    for (const [language, delimiter, heading] of [
      [undefined, ",", "Rank"],
      ["fr", ";", "Rang"],
    ]) {
      const response = await fetch(`${site}api/events/${host.id}/export`, {
        method: "POST",
        body: JSON.stringify({ token: host.token, language }),
      });
      expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
      const [header, ...rows] = parse(Buffer.from(await response.arrayBuffer()), { delimiter, relax_quotes: true });
      expect(header[0]).toBe(`\ufeff${heading}`);
      expect(rows).toEqual([
        ["1", "'=1+1", "3", "1", "3", best],
        ["2", "Zoé; la, « vraie »", "1", "2", "1", other],
        ["2", "'007", "1", "2", "1", other],
      ]);
    }
  });

  test("a second press of the host's button starts no second round, and the clock ends the last", async () => {
    const host = await hostEvent(site, [WORDS, { ...WORDS, minutes: 0.05 }]);
    const ann = await joinEvent(site, host.id, "Ann");
    await Promise.all([host.call("next", { round: 0 }), host.call("next", { round: 0 })]);
    expect((await host.look()).round).toBe(1);
    await host.call("next");
    expect((await ann.until(({ event }) => event.status === "over")).match).toBeNull();
    expect(await host.call("next")).toEqual({});
    expect(await visitor(site, host.id).call("join", { name: "Late" })).toBe("event-over");
    expect((await host.api.find(host.code)).error.code).toBe("no-such-code");
  });

  test("a pause stops the clock and holds a move back, and an extension adds to the clock", async () => {
    const [host, ann] = await startEvent([WORDS], ["Ann"]);
    const client = await rollDice(ann);
    await host.call("pause", { paused: true });
    const { msLeft } = (await host.look()).clock;
    const held = client.find(client.words[0]);
    await client.until(({ error }) => error?.code === "round-paused");
    await host.call("extend", { minutes: 2 });
    const paused = await host.look();
    expect([paused.clock.msLeft, paused.ranking[0].score]).toEqual([msLeft + 120_000, 0]);
    await host.call("pause", { paused: false });
    expect(await held).toBeUndefined();
    expect((await host.look()).ranking[0].score).toBeGreaterThan(0);
  });

  test("a host's own dice and word list hold for people and bots, and in a copy of the event", async () => {
    const options = { rounds: 1, list: "mine", dice: [..."zorglubat"].map(() => [..."zozozo"]) };
    const files = { mine: "ZOZ\r\nozo\nzzz\nooo\n" };
    const first = await hostEvent(site, [race("words", options), arena("words", { ...options, mode: "duel" })], {
      files,
    });
    const host = visitor(site, (await first.call("again")).id, first.token);
    const ann = await joinEvent(site, host.id, "Ann");
    await host.call("next");
    const solo = await rollDice(ann);
    const answers = await Promise.all(["zoz", "ozo", "zzz", "ooo", "zoo"].map(solo.find));
    expect(answers.slice(0, 4)).toContain(undefined);
    expect(answers.at(-1).code).toMatch(/not-a-word|not-on-tray/);
    await host.call("next");
    const duel = await ann.nextMatch(solo.match);
    await duel.move({ type: "start" });
    await duel.until(({ play }) => play.view.turns.length > 0);
    const tooBig = { token: ann.token, title: "T", rounds: [WORDS], files: { mine: "x".repeat(1_000_001) } };
    expect((await ann.api.request("POST /api/events", { body: tooBig })).error.code).toBe("event-files-too-big");
  });
});

describe("an arena", () => {
  const opponentOf = ({ state: { seating } }) => seating.chairs[1 - seating.you];

  test("a win is 2 and a draw 1, and the winners then meet", async () => {
    const [host, ...players] = await startEvent(
      [arena("words", { mode: "duel", rounds: 1, seconds: 300 })],
      ["Ann", "Bob", "Cy", "Di"],
    );
    const [ann, bob, cy, di] = await Promise.all(players.map((player) => player.nextMatch()));
    expect([ann, cy].map((client) => opponentOf(client).name)).toEqual(["Bob", "Di"]);
    expect(ann.state.seating.moveSeconds).toBe(45);
    expect(ann.state.play.moveDueAt).toBe(90_000);
    expect(await ann.send({ type: "chat", text: "hi" })).toEqual({ code: "chat-off" });
    for (const type of ["start", "end"]) await Promise.all([cy, di].map((client) => client.move({ type })));
    await bob.send({ type: "resign" });
    expect(await ann.send({ type: "rematch" })).toEqual({ code: "no-rematch" });
    expect(await pointsOf(host)).toEqual(["1 Ann 2", "2 Cy 1", "2 Di 1", "4 Bob 0"]);
    expect(["Cy", "Di"]).toContain(opponentOf(await players[0].nextMatch(ann.match)).name);

    await host.call("next");
    expect(await pointsOf(host)).toEqual(["1 Ann 2", "2 Cy 1", "2 Di 1", "4 Bob 0"]);
    expect((await host.call("results"))[0].rounds[0].matches).toHaveLength(2);
    expect(await deviceOn(site, "", ann.token).call("me/rivals")).toEqual([]);
  });

  test("the odd one out gets a bot, a new name reaches the match, and a removed player's opponent wins", async () => {
    const [host, ...players] = await startEvent([arena("naval")], ["Ann", "Bob", "Cy"], { chat: true });
    const [ann, , cy] = await Promise.all(players.map((player) => player.nextMatch()));
    expect(opponentOf(cy).bot).toBe("easy");
    expect(await ann.send({ type: "chat", text: "hi" })).toBeUndefined();
    await host.call("edit-player", { number: 2, name: "Robert" });
    await ann.until(() => opponentOf(ann).name === "Robert");
    await host.call("remove-player", { number: 2 });
    expect(await pointsOf(host)).toEqual(["1 Ann 2", "2 Cy 0"]);
    expect(opponentOf(await players[0].nextMatch(ann.match)).bot).toBe("easy");
  });
});

test("someone who has left the page is not paired until they are back", async () => {
  const host = await hostEvent(site, [arena("naval")]);
  const [ann, bob, cy] = await joinAll(site, host.id, ["Ann", "Bob", "Cy"]);
  await bob.call("away");
  await host.call("next");
  expect((await cy.call("mine")).match).toBe((await ann.call("mine")).match);
  expect((await bob.nextMatch()).state.seating.chairs.map(({ bot }) => bot)).toContain("easy");
});

test("an arena with nobody in it is left alone until someone joins", async () => {
  const [host] = await startEvent([arena("naval")], []);
  const clock = () =>
    db.selectFrom("events").select(["due_at", "ends_at"]).where("id", "=", host.id).executeTakeFirst();
  await expect.poll(() => clock().then(({ due_at, ends_at }) => ends_at - due_at), POLL).toBe(0);
  expect((await (await joinEvent(site, host.id, "Ann")).nextMatch()).state.play).toBeDefined();
});

describe("stored data", () => {
  test("a deleted event leaves no match and no title, and an erased player no name", async () => {
    const [host, ann, bob] = await startEvent([WORDS], ["Perpetua", "Bob"], { title: "Quintessence" });
    const [{ match }] = await Promise.all([ann, bob].map(rollDice));
    await host.call("edit-player", { number: 1, name: "Felicitas" });
    await host.call("next");
    const own = deviceOn(site, "", ann.token);
    expect((await own.call("mine")).map(({ id }) => id)).toEqual([match]);
    expect(await own.call("me/export")).toMatchObject({
      joinedEvents: [{ name: "Felicitas" }],
      eventResults: [{ points: 1 }],
    });
    await own.call("me/erase");
    expect(await dump()).not.toMatch(/Perpetua|Felicitas/);
    expect(await pointsOf(host)).toEqual(["1 Bob 1"]);

    const { lastMatch } = await bob.call("mine");
    await host.call("delete");
    expect(await bob.call("mine")).toBe("no-such-event");
    expect(await dump()).not.toMatch(new RegExp(`Quintessence|${host.id}|${lastMatch.id}`));
  });

  test("a linked device has the host's controls and the player's place, and a banned player leaves the standings", async () => {
    const [host, ann, bob] = await startEvent([WORDS], ["Ann", "Bob"]);
    const [laptop, tablet] = [device(), device()];
    for (const [fresh, known] of [
      [host, laptop],
      [ann, tablet],
    ])
      await deviceOn(site, "", fresh.token).call("me/adopt", await known.call("me/link"));
    expect(await visitor(site, host.id, laptop.token).call("lock", { locked: true })).toEqual({});
    const { match, standing } = await visitor(site, host.id, tablet.token).call("mine");
    expect(standing.name).toBe("Ann");
    expect((await new TestClient(tablet.api, match, tablet.token).arrived()).state.seating.you).toBe(0);
    await admin("ban", (await deviceOn(site, "", bob.token).call("me")).id);
    expect(await pointsOf(host)).toEqual(["1 Ann 0"]);
  });

  test("two devices that have both joined cannot be linked until one is removed", async () => {
    const [host, ann, bob] = await startEvent([arena("naval")], ["Ann", "Bob"]);
    const [first, second] = [ann, bob].map(({ token }) => deviceOn(site, "", token));
    await host.call("pause", { paused: true });
    expect(await second.call("me/adopt", await first.call("me/link"))).toBe("in-same-event");
    await host.call("remove-player", { number: 1 });
    await second.call("me/adopt", await first.call("me/link"));
    expect((await ann.call("mine")).standing.name).toBe("Bob");
  });

  test("an event expires thirty days after its last change, with its matches", async () => {
    const [host, ann] = await startEvent([WORDS], ["Ann"]);
    const { match } = await ann.call("mine");
    await host.call("next");
    await server.restart({ daysLater: 29 });
    expect((await host.look()).status).toBe("over");
    await server.restart({ daysLater: 31 });
    await expect.poll(() => ann.call("mine"), POLL).toBe("no-such-event");
    expect((await ann.api.record(match)).error.code).toBe("no-such-online-match");
  });
});
