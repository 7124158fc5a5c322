import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY_MS } from "../../../kernel/calendar.ts";
import { openRoom, wait } from "./testing/fake-room.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Lets days pass with no room in memory, and then opens one, as the server does when `wakeAt` comes. */
async function reopenAfter(room, days) {
  room.current.close();
  await wait(days * DAY_MS);
  await room.open();
  await wait();
}

const acts = (room) => room.stored.entries.flatMap(({ entry }) => (entry.act ? `${entry.seat} ${entry.act}` : []));
const results = (room) => room.finishes.flat().map(({ result }) => result);

test("absence earns no claim, and keeps no room open", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 3 });
  const [ann, bob] = room.people;
  await ann.leave();
  await wait(DAY_MS);
  expect(bob.seating.chairs[0]).toEqual({ name: "ann", free: false, away: true });
  expect([await bob.say({ type: "claim", seat: 0 }), room.busy]).toEqual(["not-gone", false]);
});

test("a timed turn is played when its player likes, and the next player's days start when it ends", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 3 });
  await reopenAfter(room, 2.9);
  const ann = await room.enter("ann");
  expect(await ann.move({ type: "start" })).toBe("ok");
  await ann.leave();
  expect(room.busy).toBe(true);
  await wait(60_000);
  const dueDate = Date.now() + 3 * DAY_MS;
  expect(room.stored).toMatchObject({
    dueDates: new Map([[1, dueDate]]),
    wakeAt: dueDate,
    notifyAt: [undefined, Date.now()],
  });
  expect([room.busy, acts(room)]).toEqual([false, []]);
});

test("a timed turn that lost its room is ended, and its player does not forfeit", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 1 });
  await room.people[0].move({ type: "start" });
  expect(room.stored.wakeAt).toBe(Date.now() + 120_000);
  await reopenAfter(room, 5);
  await wait(63_000);
  expect([acts(room), [...room.stored.dueDates.keys()]]).toEqual([[], [1]]);
});

test("a duel of Hidden Words is played in turns", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 1, options: { mode: "duel" } });
  expect(room.people[0]).toMatchObject({ seating: { options: { inTurns: true } }, play: { waitingFor: [0] } });
});

test.each([
  ["words", ["0 forfeit"], ["lost", "won"]],
  // Both have a fleet to place.
  ["naval", ["0 forfeit"], ["lost", "lost"]],
  ["island", ["0 stand-in"], []],
])("in %s, the deadline falls once, with nobody there", async (game, expectedActs, expectedResults) => {
  const room = await openRoom(game, ["ann", "bob"], { days: 2 });
  await reopenAfter(room, 1.99);
  expect(acts(room)).toEqual([]);
  for (const days of [0.01, 0]) await reopenAfter(room, days);
  expect([acts(room), results(room)]).toEqual([expectedActs, expectedResults]);
  expect(room.stored.wakeAt === undefined).toBe(expectedResults.length > 0);
});

test("in an open room, a move after the deadline comes too late", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 1 });
  await wait(DAY_MS);
  expect([await room.people[0].move({ type: "start" }), acts(room)]).toEqual(["match-over", ["0 forfeit"]]);
});

test("the first request for a rematch creates it, as a challenge that keeps the days", async () => {
  const room = await openRoom("words", ["ann", "bob"], { days: 5 });
  const [ann, bob] = room.people;
  await bob.say({ type: "resign" });
  await bob.leave();
  await ann.say({ type: "rematch" });
  expect(room.rematch).toMatchObject({ days: 5, seats: [{ player: "bob", challenge: "pending" }, { player: "ann" }] });
});
