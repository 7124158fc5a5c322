import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import rules from "../../../games/naval/rules/index.ts";
import fixtures from "../../../games/naval/testing/fixtures.ts";
import { Chance } from "../../../kernel/random.ts";
import { startTestMatch } from "../../../kernel/testing/random-play.ts";
import { openRoom, wait } from "./testing/fake-room.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DUEL = { options: { mode: "duel", rounds: 1 } };
const fleet = fixtures.legalMove(
  (await startTestMatch(rules, { options: {}, seats: 2 }, "fleet")).state,
  0,
  new Chance([1, 2, 3, 4]),
);

describe("in a duel of three", () => {
  test.each(["gives up", "closes the tab"])("nobody plays for someone who %s, and the others play on", async (way) => {
    const room = await openRoom("words", ["ann", "bob", "eve"], DUEL);
    const [ann, bob, eve] = room.people;
    expect(bob.seating).toMatchObject({ standsIn: false, playsOn: true });
    if (way === "gives up") await ann.say({ type: "resign" });
    else {
      await ann.leave();
      await wait(120_000);
      await bob.say({ type: "claim", seat: 0 });
    }
    expect(bob.seating).toMatchObject({ chairs: [{ gaveUp: true }, {}, {}], playsOn: false });
    for (const person of [bob, eve]) await person.move({ type: "start" });
    await wait(60_000);
    expect(bob.play.result.outcome).toMatchObject({ winners: [], draw: true, placings: [3, 1, 1] });
    expect(bob.play.record.format).toBe(2);
    expect(room.stored.entries.filter(({ entry }) => entry.seat === 0)).toHaveLength(1);
  });

  test("someone who gave up can claim nothing, and is not waited for in a rematch once gone", async () => {
    const room = await openRoom("words", ["ann", "bob", "eve"], DUEL);
    const [ann, bob, eve] = room.people;
    await ann.say({ type: "resign" });
    expect(await ann.say({ type: "claim", seat: 1 })).toBe("gave-up");
    await bob.say({ type: "resign" });
    expect(eve.play.result.outcome).toMatchObject({ winners: [2], placings: [3, 2, 1] });
    for (const person of [bob, eve]) await person.say({ type: "rematch" });
    expect(room.rematch).toBeUndefined();
    await ann.leave();
    expect(room.rematch.seats.map(({ name }) => name)).toEqual(["eve", "bob"]);
  });
});

describe("while both place a fleet against the clock", () => {
  test.each([
    [[1], [0]],
    [[0], [1]],
    [[], []],
    [[0, 1], []],
  ])("with the seats %j away as time runs out, the winners are %j", async (away, winners) => {
    const room = await openRoom("naval", ["ann", "bob"], { moveSeconds: 30 });
    for (const seat of away) await room.people[seat].leave();
    await wait(30_000);
    expect((await room.enter("ann")).play.result.outcome).toMatchObject({ winners, reason: "forfeited" });
  });

  test("one's placing does not make the other's stale", async () => {
    const { people } = await openRoom("naval", ["ann", "bob"]);
    for (const person of people) expect(await person.say({ type: "move", move: fleet, length: 0 })).toBe("ok");
  });

  test("one's placing gives the other no time, even in another room", async () => {
    const room = await openRoom("naval", ["ann", "bob"], { moveSeconds: 30 });
    await wait(20_000);
    expect(await room.people[1].move(fleet)).toBe("ok");
    await room.open();
    const ann = await room.enter("ann");
    expect(ann.play.moveDueAt).toBe(30_000);
    await wait(10_000);
    expect(ann.play.result.outcome.winners).toEqual([1]);
  });
});

describe("no match starts against someone who", () => {
  test.each(["has left", "has lost the network"])("asked for a rematch and %s", async (way) => {
    const room = await openRoom("naval", ["ann", "bob"]);
    const [ann, bob] = room.people;
    for (const type of ["resign", "rematch"]) await ann.say({ type });
    if (way === "has left") await ann.leave();
    else ann.cutOff = true;
    await bob.say({ type: "rematch" });
    expect([room.rematch, bob.seating.chairs[0].wantsRematch]).toEqual([undefined, undefined]);
    await (await room.enter("ann")).say({ type: "rematch" });
    expect(bob.seating.rematch).toBe("rematch");
  });

  test("waited for a quick match and has lost the network", async () => {
    const room = await openRoom("naval", ["", ""], { quick: true });
    const [ann, bob] = [await room.enter("ann"), await room.enter("bob")];
    await ann.say({ type: "sit", name: "ann" });
    ann.cutOff = true;
    await bob.say({ type: "sit", name: "bob" });
    expect([bob.play, bob.seating.chairs[0].free, ann.closed]).toEqual([undefined, true, true]);
  });
});

test("a client who has yet to sit down is no spectator", async () => {
  const room = await openRoom("naval", ["ann", ""]);
  const bob = await room.enter("bob");
  await room.enter("eve");
  expect(bob.seating.spectators).toBe(0);
  await bob.say({ type: "sit", name: "bob" });
  expect(bob.seating.spectators).toBe(1);
});
