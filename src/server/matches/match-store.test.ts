import { expect, test } from "vitest";
import { accepted } from "../../kernel/testing/random-play.ts";
import { createMatch } from "../lobby/create-match.ts";
import { entryAt, openTestStore } from "../testing/database.ts";
import { DamagedMatchError } from "./damage.ts";
import { FREE_SEAT } from "./metadata.ts";
import { collect } from "./my-matches.ts";

const { db, store, damaged, person, addMatch, matchesOf } = await openTestStore();
const soloRun = async () => addMatch("panels", [await person()]);
const setColumns = (columns) => (id) => db.updateTable("matches").set(columns).where("id", "=", id).execute();

test("a match is found by its code, and read back whole and in order", async () => {
  const seats = [await person("Zoé'); --"), { name: "", bot: "easy" }, FREE_SEAT];
  const { id, metadata, commit } = await addMatch("island", seats, { moveSeconds: 30 });
  const chat = ["Bonjour", "🙂"].map((text) => ({ seat: 0, text }));
  const results = await Promise.all([commit({ entries: [entryAt(1), entryAt(0)], chat }), commit({ clock: 1234.5 })]);
  expect(results).toEqual(["stored", "stored"]);
  expect(await store.find("code", metadata.code)).toEqual({ id, game: "island", code: metadata.code });
  expect(await store.read(id)).toEqual({
    metadata: { ...metadata, status: "lobby", moveSeconds: 30, seats, chat },
    clock: 1234.5,
    entries: [0, 1].map((at) => ({ entry: { at, seat: 0 }, ticket: 7 })),
  });
});

test("each match keeps the name under which it was played, and each name is stored once", async () => {
  const names = ["Maman", "Zoé", "Maman"];
  const matches = [];
  for (const name of names) matches.push(await addMatch("panels", [await person(name, "the family's token")]));
  for (const [index, { id }] of matches.entries())
    expect((await store.read(id)).metadata.seats[0].name).toBe(names[index]);
  const { player } = matches[0].metadata.seats[0];
  expect(await db.selectFrom("player_names").select("id").where("player", "=", player).execute()).toHaveLength(2);
});

test("half of a surrogate pair in a name or a chat line is stored as U+FFFD", async () => {
  const seats = [await person("A\ud83d", "a token")];
  const { id, commit } = await addMatch("panels", seats);
  expect(await commit({ seats: [{ seat: 0, occupant: seats[0] }], chat: [{ seat: 0, text: "\ude00B" }] })).toBe(
    "stored",
  );
  expect((await store.read(id)).metadata).toMatchObject({ seats: [{ name: "A\ufffd" }], chat: [{ text: "\ufffdB" }] });
});

test("a room that was taken over stores nothing, and does not disturb its group", async () => {
  const [lost, kept] = [await soloRun(), await soloRun()];
  await store.takeOver(lost.id, "second");
  const results = await Promise.all([lost, kept].map(({ commit }) => commit({ entries: [entryAt(0)] })));
  expect([results, (await store.read(lost.id)).entries]).toEqual([["taken-over", "stored"], []]);
});

test("a place in the sequence is never written twice, and a commit that tries fails whole and alone", async () => {
  const [{ id, commit }, beside] = [await soloRun(), await soloRun()];
  await commit({ entries: [entryAt(0)] });
  const results = await Promise.allSettled([
    commit({ entries: [entryAt(1), entryAt(0)] }),
    beside.commit({ entries: [entryAt(0)] }),
  ]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: "stored" }]);
  expect((await store.read(id)).entries).toHaveLength(1);
  await store.checkHealth();
});

test.each([
  ["options that are not JSON", setColumns({ options: "{" })],
  ["null options", setColumns({ options: "null" })],
  ["no seed", setColumns({ seed: "" })],
  ["an unknown status", setColumns({ status: "lost" })],
])("a match with %s is reported once, and the others are served", async (_what, damage) => {
  const seats = [await person()];
  const [lost, kept] = [await addMatch("panels", seats), await addMatch("panels", seats)];
  await damage(lost.id);
  expect(await matchesOf(seats[0].player)).toMatchObject([{ id: kept.id }]);
  await expect(store.find("code", lost.metadata.code)).rejects.toThrow(DamagedMatchError);
  await expect(store.takeOver(lost.id, "second")).rejects.toThrow(DamagedMatchError);
  expect(damaged.filter((match) => match === lost.id)).toHaveLength(1);
});

test("a match that lacks an entry or a seat is damaged", async () => {
  const [noEntry, noSeat] = [await soloRun(), await addMatch("naval", [await person(), await person()])];
  await noEntry.commit({ entries: [entryAt(0), entryAt(2)] });
  await db.deleteFrom("match_players").where("match", "=", noSeat.id).where("seat", "=", 1).execute();
  for (const { id } of [noEntry, noSeat]) await expect(store.read(id)).rejects.toThrow(DamagedMatchError);
});

test("a damaged quick match gives way to a new one", async () => {
  const request = { game: "naval", options: { size: 7 }, seats: [FREE_SEAT, FREE_SEAT], quick: true };
  const { id } = accepted(await createMatch(store, request));
  await setColumns({ options: "" })(id);
  expect(accepted(await createMatch(store, request)).id).not.toBe(id);
});

test("strangers who ask at once get one match, and those who come after its start another", async () => {
  const request = { game: "naval", options: { size: 9 }, seats: [FREE_SEAT, FREE_SEAT], quick: true };
  const [first, second] = await Promise.all([createMatch(store, request), createMatch(store, request)]);
  expect(second).toEqual(first);
  await (await addMatch("naval", request.seats, request)).setStatus("playing");
  expect(await createMatch(store, request)).not.toEqual(first);
});

test("a player's list says whose turn it is, and keeps a finished match until it is collected", async () => {
  const seats = [await person(), await person()];
  const { id, setStatus, commit, finish } = await addMatch("naval", seats);
  const listed = async ({ player }) => (await matchesOf(player)).map(({ status, yourTurn }) => `${status} ${yourTurn}`);
  await setStatus("playing");
  expect(await Promise.all(seats.map(listed))).toEqual([["playing true"], ["playing false"]]);
  await commit({ entries: [entryAt(0)], waitingFor: [1] });
  await collect(db, { player: seats[0].player, hash: "" }, [id]);
  expect(await Promise.all(seats.map(listed))).toEqual([["playing false"], ["playing true"]]);
  await finish({}, {});
  await collect(db, { player: seats[0].player, hash: "" }, [id]);
  expect(await Promise.all(seats.map(listed))).toEqual([[], ["over false"]]);
});

test("the results of a match outlast its collection", async () => {
  const seats = [await person(), await person()];
  const { id, finish } = await addMatch("naval", seats);
  await finish({ result: "won", placing: 1, score: 41 }, { result: "lost", placing: 2, gaveUp: true });
  for (const { player } of seats) await collect(db, { player: player, hash: "" }, [id]);
  expect(
    await db.selectFrom("match_players").selectAll().where("match", "=", id).orderBy("seat").execute(),
  ).toMatchObject([
    { player: seats[0].player, result: "won", placing: 1, score: 41, gave_up: 0 },
    { player: seats[1].player, result: "lost", placing: 2, score: null, gave_up: 1 },
  ]);
});
