// Devices, rivals, ratings, a player's data and the host's commands. `npm run test:cluster` runs these again on PostgreSQL.

import { describe, expect, test } from "vitest";
import { openRecord } from "../../src/catalog/open-record.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { ROUTES } from "../../src/protocol/routes.ts";
import { race } from "../testing/event.ts";
import { dailyAttempt } from "./daily-attempt.ts";
import { beat, POLL, playRankedRun, startMatch, startTestServer } from "./people.ts";

const { server, device, admin, dump, filesHold } = await startTestServer("--rate-limit", 10_000);
const { api } = device();
const { daily, entries } = await dailyAttempt();

const link = async (known, fresh) => fresh.call("me/adopt", await known.call("me/link"));
const idsOf = async (one, body) => (await one.call("mine", body)).map(({ id }) => id).sort();
const scoresOf = async (one) =>
  (await one.call("me/rivals")).map(({ name, won, lost, drawn }) => `${name} ${won}-${lost}-${drawn}`);
const enterDaily = (one) => one.call("daily", { ...daily, name: one.name, entries });
const publicLists = async () =>
  JSON.stringify([
    await api.scores("chainshot"),
    await api.daily(daily),
    await api.request("GET /api/ratings/:game", { params: { game: "words" } }),
  ]);

/** Gives a player a rating, a best score and a daily result. */
async function enterRankings(one, opponent) {
  const won = await beat(one, opponent, { rated: true });
  await enterDaily(one);
  return { won, run: await playRankedRun(one) };
}

describe("a second device", () => {
  test("gets the seats, the name and the results, and brings its own", async () => {
    const [laptop, phone, bob] = [device("Ann"), device("Annie"), device("Bob")];
    const before = [await enterRankings(laptop, bob), await enterRankings(phone, bob)];
    await laptop.call("mine", { collected: [before[0].won] });
    const [playing] = await startMatch(laptop, bob);
    const me = await laptop.call("me");
    const { code } = await laptop.call("me/link");

    expect(await phone.call("me/adopt", { code })).toEqual({ id: me.id, name: "Ann" });
    expect(await device().call("me/adopt", { code })).toBe("no-such-link-code");
    expect((await phone.join(playing.match)).state.seating.you).toBe(0);
    const all = [playing.match, ...before.flatMap(Object.values)].sort();
    expect(await idsOf(phone)).toEqual(all);
    expect(await idsOf(phone, { collected: all })).toEqual([playing.match]);
    expect(await idsOf(laptop)).toEqual(all.filter((id) => id !== before[0].won));
    expect([await scoresOf(phone), await scoresOf(bob)]).toEqual([["Bob 2-0-0"], ["Ann 0-2-0"]]);
    expect(await phone.call("me/export")).toMatchObject({
      bestScores: [{}],
      dailyScores: [{}],
      ratings: [{}],
      devices: [{}, {}],
    });
    expect(server.log + (await dump())).not.toMatch(
      new RegExp([code, code.replaceAll("-", ""), phone.token].join("|")),
    );
  });

  test("is refused while it plays against the first, and the code still works afterwards", async () => {
    const [laptop, phone] = [device("Ann"), device("Ann")];
    const [first] = await startMatch(laptop, phone, { rated: true });
    const code = await laptop.call("me/link");
    expect(await phone.call("me/adopt", code)).toBe("playing-each-other");
    await first.send({ type: "resign" });
    expect(await phone.call("me/adopt", code)).toEqual(await laptop.call("me"));
    expect([await idsOf(phone), await scoresOf(phone)]).toEqual([[first.match], []]);
  });

  test("loses its seat at once when it is removed, and a recovery key brings it back", async () => {
    const [laptop, phone] = [device("Ann"), device()];
    const [{ match }] = await startMatch(laptop, device("Bob"));
    const [only] = (await laptop.call("me/devices")).devices;
    expect(await laptop.call("me/devices/remove", only)).toBe("last-device");
    await link(laptop, phone);
    const open = await phone.join(match);
    const madeByPhone = [await phone.call("me/link"), await phone.call("me/recovery-key")];

    const other = (await laptop.call("me/devices")).devices.find(({ current }) => !current);
    expect(await laptop.call("me/devices/remove", other)).toEqual({});
    await open.until(({ seating }) => seating.you === undefined);
    for (const code of madeByPhone) expect(await phone.call("me/adopt", code)).toMatch(/^no-such-/);
    expect(await idsOf(phone)).toEqual([]);
    await phone.call("me/adopt", await laptop.call("me/recovery-key"));
    expect(await idsOf(phone)).toEqual([match]);
  });
});

describe("rivals and ratings", () => {
  test("every match counts between two people, and only one that both agreed to is rated", async () => {
    const [ann, bob, eve] = [device("Ann"), device("Bob"), device("Eve")];
    const match = await beat(ann, bob, { rated: true });
    await beat(bob, ann, { rated: true }, false);
    await beat(ann, bob, {}, true);
    await beat(ann, eve, { game: "island" });
    const [team] = await ann.call("mine");
    await (await ann.join(team.id)).send({ type: "resign" });
    expect(await scoresOf(ann)).toEqual(["Eve 0-0-0", "Bob 2-1-0"]);
    expect([await ann.call("me/ratings"), await bob.call("me/ratings")]).toMatchObject([
      [{ game: "words", rating: 1662, provisional: true, matches: 1, last: { match, change: 162 } }],
      [{ rating: 1338, last: { change: -162 } }],
    ]);
  });

  test("a challenge needs no link, waits for its answer, and is made once", async () => {
    const [ann, bob] = [device("Ann"), device("Bob")];
    await bob.call("mine", { collected: [await beat(ann, bob)] });
    const [{ id: rival }] = await ann.call("me/rivals");
    const terms = { name: "Ann", rival, game: "naval", days: 3 };
    const { id } = await ann.call("challenges", terms);
    expect([(await ann.call("challenges", terms)).id, await device().call("challenges", terms)]).toEqual([
      id,
      "no-such-rival",
    ]);
    expect(await bob.call("mine")).toMatchObject([{ id, status: "lobby", challenge: "received" }]);
    const [challenged, stranger] = await Promise.all([bob, device()].map((one) => one.join(id)));
    expect(await stranger.send({ type: "sit", name: "Eve" })).toEqual({ code: "seat-taken" });

    await challenged.send({ type: "stand" });
    expect([await bob.call("mine"), (await ann.call("mine"))[0].challenge]).toEqual([[], "declined"]);
    const again = await ann.call("challenges", terms);
    expect([await idsOf(bob), await idsOf(ann)]).toEqual([[again.id], expect.not.arrayContaining([id])]);
    await (await ann.join(again.id)).send({ type: "stand" });
    expect(await idsOf(bob)).toEqual([]);
    const next = await bob.join((await ann.call("challenges", terms)).id);
    await next.send({ type: "sit", name: "Bob" });
    expect(next.state.play.waitingFor).toEqual([0, 1]);
  });

  test("a rematch that the opponent asks for does not bring an old name back", async () => {
    const [ann, bob] = [device("Ann"), device("Bob")];
    const match = await beat(ann, bob, { days: 1 });
    await bob.call("me/name", { name: "Robert" });
    await (await ann.join(match)).send({ type: "rematch" });
    expect((await bob.call("mine")).find(({ challenge }) => challenge).players[0].name).toBe("Robert");
    expect((await bob.call("me")).name).toBe("Robert");
  });

  test("with days per move, a player's list says when a bot has their seat", async () => {
    const [ann, bob] = [device("Ann"), device("Bob")];
    const [, second] = await startMatch(ann, bob, { game: "island", days: 1 });
    for (const [type, droppedOut] of [
      ["resign", true],
      ["return", undefined],
    ]) {
      await second.send({ type });
      expect((await bob.call("mine"))[0].droppedOut).toBe(droppedOut);
    }
  });

  test.each([
    [{ game: "panels", days: 1 }, "days-in-real-time"],
    [{ days: 1, moveSeconds: 30 }, "days-and-clock"],
    [{ days: 15 }, "malformed-message"],
    [{ game: "island", rated: true }, "cannot-be-rated"],
    [{ others: ["easy"], rated: true }, "cannot-be-rated"],
  ])("a match with %j is refused", async (terms, code) => {
    expect(await device().call("matches", { name: "Ann", game: "naval", others: ["free"], ...terms })).toBe(code);
  });
});

test("a rude name is refused wherever a name is taken", async () => {
  const [rude, ann] = [device("Gros connard"), device("Constance")];
  const { name } = rude;
  await beat(ann, device("Fanny"));
  const [{ id: rival }] = await ann.call("me/rivals");
  expect([
    await rude.call("me/name", { name }),
    await rude.call("matches", { name, game: "naval", others: ["free"] }),
    await ann.call("challenges", { name, game: "naval", rival }),
    await enterDaily(rude),
    (await (await rude.join(await ann.create())).send({ type: "sit", name })).code,
  ]).toEqual(Array(5).fill("rude-name"));
});

test("one player's token reads and changes nothing of another's, on any route", async () => {
  const [victim, friend, intruder] = [device("Perpetua"), device("Bob"), device("Mallory")];
  const { won } = await enterRankings(victim, friend);
  const [playing] = await startMatch(victim, friend, { game: "naval", days: 3 });
  await playing.move(await playing.think());
  await playing.send({ type: "chat", text: "for Bob alone" });
  const { code } = await victim.call("me/link");
  await victim.call("me/recovery-key");
  // Anyone who opens a match moves its `touched`, and so its place in the list.
  const snapshot = async () => {
    const { devices, ...data } = await victim.call("me/export");
    const listed = (await victim.call("mine")).map(({ touched, ...match }) => [match.id, match]);
    return { data, devices: devices.map(({ lastSeen, ...one }) => one), listed: Object.fromEntries(listed) };
  };
  const before = await snapshot();
  const { id, devices } = await victim.call("me/export");

  // The intruder knows every id that the victim has, and tries each in every field that takes one.
  const answers = [];
  const eventFields = { title: "T", rounds: [race("naval")], number: 1, minutes: 1, paused: true, locked: true };
  for (const known of [id, devices[0].id, won, playing.match]) {
    await intruder.call("me");
    for (const [route, { body }] of Object.entries(ROUTES)) {
      if (!body?.entries.token || route === "POST /api/daily") continue;
      const fields = { id: known, player: known, rival: known, code: known, collected: [known] };
      const rest = { name: "Mallory", game: "naval", others: ["free"], subscription: null, ...eventFields };
      answers.push(await intruder.call(route.slice("POST /api/".length).replace(":id", known), { ...fields, ...rest }));
    }
  }
  const spectator = await intruder.join(playing.match);
  for (const command of [
    { type: "resign" },
    { type: "stand" },
    { type: "claim", seat: 0 },
    { type: "chat", text: "hi" },
  ])
    expect(await spectator.send(command)).toEqual({ code: "not-seated" });
  expect(spectator.state).toMatchObject({ chat: [], play: { ticket: 0 } });
  expect((await enterDaily(intruder)).lines.filter(({ yours }) => yours)).toMatchObject([{ name: "Mallory" }]);

  expect(answers.length).toBeGreaterThanOrEqual(4 * 16);
  expect(answers).not.toContain("malformed-message");
  expect(JSON.stringify(answers)).not.toMatch(new RegExp(["Perpetua", "Bob", won].join("|")));
  expect(await snapshot()).toEqual(before);
  expect((await device().call("me/adopt", { code })).id).toBe(id);
});

test("a download has the player's own data, and no secret of a match under way", async () => {
  const [ann, bob] = [device("Ann"), device("Bob")];
  const won = await beat(ann, bob);
  const clients = await startMatch(ann, bob, { game: "naval" });
  for (const [seat, client] of clients.entries()) {
    await client.move(await client.think());
    await client.send({ type: "chat", text: `from ${seat}` });
  }
  const { matches, ...rest } = await ann.call("me/export");
  expect(rest).toMatchObject({ ...(await ann.call("me")), rivals: [{ name: "Bob", won: 1 }] });
  expect(matches.find(({ id }) => id === won)).toMatchObject({
    result: "won",
    record: accepted(await api.record(won)),
  });
  const playing = matches.find(({ id }) => id !== won);
  expect(playing).toMatchObject({ chat: ["from 0"], ownEntries: [{ seat: 0 }] });
  const [duellist] = await startMatch(ann, bob, { days: 1, options: { mode: "duel" } });
  for (const type of ["start", "end"]) await duellist.move({ type });
  const underWay = (await ann.call("me/export")).matches.filter(({ id }) => id !== won);
  expect(JSON.stringify(underWay)).not.toMatch(/seed|missed/);
});

test.each([
  ["the player", "Zéphyrine", (zoe) => zoe.call("me/erase")],
  ["the host", "Xanthippe", async (zoe) => admin("erase", (await zoe.call("me")).id)],
])("once %s erases a name, it is in no row, and the opponent's matches still open", async (_who, name, erase) => {
  const [zoe, bob] = [device(name), device("Bob")];
  const { won } = await enterRankings(zoe, bob);
  await link(zoe, device());
  await zoe.create({ name: `${name} (bis)` });
  const { id } = await zoe.call("me");
  await bob.call("challenges", { name: "Bob", game: "naval", rival: id, days: 1 });
  const [own, opponent] = await startMatch(zoe, bob, { game: "naval" });
  await own.send({ type: "chat", text: "I live at number 9" });
  await opponent.send({ type: "chat", text: `Hello ${name.toUpperCase()}, good luck` });
  expect(await dump()).toContain(name);

  await erase(zoe);
  expect(filesHold(name)).toBe(false);
  // The room still had the name in memory, and must not write it back.
  await opponent.send({ type: "chat", text: "Still there?" });
  const { play, chat, seating } = await opponent.until(({ play }) => play.result);
  expect([play.result.outcome.winners, chat[0].text, seating.chairs[0].name]).toEqual([[1], "Hello …, good luck", ""]);
  expect(await dump()).not.toMatch(new RegExp([name, id, "number 9"].join("|"), "i"));
  expect(accepted(await openRecord(accepted(await api.record(won)))).players).toEqual([{ name: "" }, { name: "Bob" }]);
  expect([await idsOf(zoe), await scoresOf(bob)]).toEqual([[], []]);
});

describe("quadrille admin", () => {
  test("finds a player, renames them everywhere, and removes a score", async () => {
    const [pest, bob] = [device("Le Prof Pué"), device("Bob")];
    const { won, run } = await enterRankings(pest, bob);
    const [, opponent] = await startMatch(
      { ...pest, create: (terms) => pest.create({ ...terms, name: "Kevin" }) },
      bob,
    );
    const { id } = await pest.call("me");
    const { players } = JSON.parse((await admin("players", "--find", "prof pue", "--json")).stdout);
    expect(players).toMatchObject([{ id, name: "Kevin" }]);

    expect(await admin("rename", id, "Élève 7")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("is now Élève 7"),
    });
    await opponent.until(({ seating }) => seating.chairs[0].name === "Élève 7");
    expect(accepted(await api.record(won)).players[0].name).toBe("Élève 7");
    // The player's browser still has the old name, and sends it.
    await pest.create();
    expect(await dump()).not.toMatch(/Le Prof|Kevin/);
    expect((await admin("remove-score", `${server.url}#/chainshot/online/${run}/replay`)).status).toBe(0);
    expect(await publicLists()).not.toContain(run);
    expect(await admin("remove-score", run)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("on no leaderboard"),
    });
    expect(await admin("ban", "nobody")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("No player has the id"),
    });
  });

  test("a ban ends a player's matches and hides their rankings, until it is lifted", async () => {
    const [pest, bob] = [device("Troll"), device("Bob")];
    await enterRankings(pest, bob);
    const [own, opponent] = await startMatch(pest, bob);
    const { id } = await pest.call("me");
    const key = await pest.call("me/recovery-key");
    expect(await publicLists()).toContain("Troll");

    await admin("ban", id);
    expect((await own.until(({ status }) => status === "refused")).error.code).toBe("banned");
    expect((await opponent.until(({ play }) => play.result)).play.result.outcome.winners).toEqual([1]);
    expect([
      await pest.call("matches", { name: "Troll", game: "naval", others: [] }),
      await device().call("me/adopt", key),
    ]).toEqual(["banned", "banned"]);
    expect((await publicLists()) + (await scoresOf(bob))).not.toContain("Troll");
    await admin("unban", id);
    await expect.poll(publicLists, POLL).toContain("Troll");
  });
});
