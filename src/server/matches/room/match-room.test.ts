import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { MAX_MATCH_BYTES } from "../../../protocol/limits.ts";
import { MatchRoom } from "./match-room.ts";
import { openRoom, wait } from "./testing/fake-room.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("commits", () => {
  test("nobody sees a move before it is stored", async () => {
    const {
      people: [ann, bob],
      store,
    } = await openRoom("island", ["ann", "bob"]);
    let release = null;
    store.gate = () => new Promise((resolve) => (release = resolve));
    expect(await ann.move({ type: "search" })).toBe("unanswered");
    expect([ann.play.length, bob.play.length]).toEqual([0, 0]);
    release("stored");
    await wait();
    expect([ann.play.length, bob.play.length, ann.answers]).toEqual([1, 1, [{ ticket: 1 }]]);
  });

  test("a move sent again is played once, even in another room", async () => {
    const room = await openRoom("island", ["ann", "bob"]);
    await room.people[0].move({ type: "search" }, 5);
    await room.open();
    const ann = await room.enter("ann");
    expect([await ann.move({ type: "search" }, 5), ann.play.length, ann.play.ticket]).toEqual(["ok", 1, 5]);
  });

  test.each([
    ["failed", "database-down"],
    ["taken-over", "unanswered"],
  ])("a commit that has %s closes the room, and shows nothing", async (result, answer) => {
    const {
      people: [ann],
      store,
    } = await openRoom("island", ["ann", "bob"]);
    store.gate = () => result;
    expect([await ann.move({ type: "search" }), ann.play.length, ann.closed]).toEqual([answer, 0, true]);
  });

  test("a move made on a position that its seat has left is refused", async () => {
    const [ann] = (await openRoom("island", ["ann", "bob"])).people;
    const search = (length) => ann.say({ type: "move", move: { type: "search" }, length });
    expect([await search(0), await search(0), await search(1), ann.play.length]).toEqual(["ok", "stale-view", "ok", 2]);
  });

  test("an undo takes its line out of everyone's log", async () => {
    const {
      people: [ann, bob],
    } = await openRoom("island", ["ann", "bob"]);
    await ann.move({ type: "move", cell: 1 });
    expect([await bob.say({ type: "undo" }), await ann.say({ type: "undo" })]).toEqual(["nothing-to-undo", "ok"]);
    expect(bob.play).toMatchObject({ from: 0, lines: [] });
  });
});

describe("the end of a match", () => {
  test("is committed once, with each seat's result, even if the room is opened again", async () => {
    const room = await openRoom("naval", ["ann", "bob"]);
    await room.people[0].say({ type: "resign" });
    await room.open();
    await (await room.enter("ann")).say({ type: "chat", text: "Well played" });
    expect(room.finishes).toEqual([
      [
        { result: "lost", placing: 2, gaveUp: true },
        { result: "won", placing: 1, gaveUp: false },
      ],
    ]);
  });

  test("a rematch that cannot be created is refused to whoever asked last, and all must ask again", async () => {
    const room = await openRoom("naval", ["ann", "bob"]);
    const [ann, bob] = room.people;
    room.createMatch = async () => ({ ok: false, error: { code: "too-many-matches" } });
    for (const type of ["resign", "rematch"]) await ann.say({ type });
    expect(await bob.say({ type: "rematch" })).toBe("too-many-matches");
    expect(ann.seating.chairs.filter(({ wantsRematch }) => wantsRematch)).toEqual([]);
  });
});

describe("a stored match", () => {
  test("that does not replay is named in the log, and refused for good", async () => {
    const { stored, id, services, people } = await openRoom("island", ["ann", "bob"]);
    await people[0].move({ type: "search" });
    stored.entries[0].entry.seat = 1;
    const reportUnopenable = vi.fn();
    services.store.damage = { reportUnopenable };
    const opened = await MatchRoom.open({ match: id, room: "next" }, services, {});
    expect([opened.error, reportUnopenable.mock.calls[0][0]]).toEqual([{ code: "damaged-online-match" }, id]);
  });

  test("is stopped once it outgrows the limit, with no winner and no score", async () => {
    const room = await openRoom("chainshot", ["ann"], { options: { colours: 3 } });
    const spots = Array.from({ length: 225 }, (_, cell) => ({ column: cell % 15, row: Math.floor(cell / 15) }));
    for (const spot of spots) if ((await room.people[0].move(spot)) === "ok") break;
    await room.people[0].say({ type: "undo" });
    const pair = [...room.stored.entries];
    const pairs = Math.floor(MAX_MATCH_BYTES / pair.map(({ entry }) => JSON.stringify(entry)).join("").length);
    room.stored.entries = Array(pairs).fill(pair).flat();
    await room.open();
    const ann = await room.enter("ann");
    expect(ann.play.result).toBeUndefined();
    await ann.move(pair[0].entry.move, 100);
    await ann.say({ type: "undo" }, 101);
    expect([ann.play.result.outcome, room.stored.metadata.status]).toEqual([
      { winners: [], reason: "too-long" },
      "over",
    ]);
    expect(room.finishes).toEqual([[{ result: "none", gaveUp: false }]]);
  });
});

describe("clocks", () => {
  test("a turn ends on time with nobody there, and the room is then idle", async () => {
    const room = await openRoom("words", ["ann", "bob"]);
    await room.people[0].move({ type: "start" });
    for (const person of room.people) await person.leave();
    await wait(59_999);
    expect([room.stored.entries.length, room.busy]).toEqual([1, true]);
    await wait(1);
    expect([room.stored.entries.length, room.busy]).toEqual([2, false]);
  });

  test("time that the server was down is not charged, and play resumes after a countdown", async () => {
    const room = await openRoom("words", ["ann", "bob"]);
    await room.people[0].move({ type: "start" });
    await wait(20_000);
    await room.current.saveClock();
    room.current.close();
    await wait(3_600_000);
    await room.open();
    const ann = await room.enter("ann");
    expect(ann.play).toMatchObject({ clock: 20_000, holdMs: 3000, deadline: { dueAt: 60_000 } });
    await wait(42_999);
    expect(ann.play).toMatchObject({ length: 1, holdMs: 0 });
    await wait(1);
    expect(ann.play.length).toBe(2);
  });

  test("the clock per move forfeits whoever is awaited", async () => {
    const {
      people: [ann],
    } = await openRoom("words", ["ann", "bob"], { moveSeconds: 30 });
    await wait(29_999);
    expect([ann.play.moveDueAt, ann.play.result]).toEqual([30_000, undefined]);
    await wait(1);
    expect(ann.play.result.outcome).toEqual({ winners: [1], placings: [2, 1], gaveUp: [0], reason: "forfeited" });
  });
});

describe("absence", () => {
  const claim = { type: "claim", seat: 1 };

  test("the win can be claimed after two minutes, and not from someone who came back", async () => {
    const room = await openRoom("naval", ["ann", "bob"]);
    const [ann, bob] = room.people;
    await bob.leave();
    await wait(120_000);
    await (await room.enter("bob")).leave();
    await wait(119_999);
    expect(await ann.say(claim)).toBe("not-gone");
    await wait(1);
    expect([await ann.say(claim), ann.play.result.outcome.winners]).toEqual(["ok", [0]]);
  });

  test("in a team a bot stands in, until the player takes the seat back", async () => {
    const room = await openRoom("island", ["ann", "bob"]);
    const [ann] = room.people;
    await room.people[1].leave();
    await wait(120_000);
    await ann.say(claim);
    await ann.move({ type: "end" });
    await wait(20_000);
    expect([ann.play.waitingFor, ann.play.length > 2]).toEqual([[0], true]);
    const bob = await room.enter("bob");
    expect([await bob.say({ type: "resign" }), await bob.say({ type: "return" })]).toEqual(["stood-in", "ok"]);
    expect(ann.seating.chairs[1].standIn).toBeUndefined();
  });

  test("a quick match forgets someone who gave up waiting", async () => {
    const room = await openRoom("naval", ["", ""], { quick: true });
    const seat = async (name) => {
      const person = await room.enter(name);
      await person.say({ type: "sit", name });
      return person;
    };
    await (await seat("ann")).leave();
    const bob = await seat("bob");
    expect(bob.play).toBeUndefined();
    await seat("eve");
    expect([bob.seating.chairs.map(({ name }) => name), bob.play.length]).toEqual([["bob", "eve"], 0]);
  });

  test("a real-time match does not start while a player is away", async () => {
    const room = await openRoom("panels", ["ann", ""]);
    await room.people[0].leave();
    const bob = await room.enter("bob");
    await bob.say({ type: "sit", name: "bob" });
    expect(bob.play).toBeUndefined();
    await room.enter("ann");
    expect(bob.play.length).toBe(0);
  });
});

describe("real time", () => {
  const started = async (...setup) => {
    const room = await openRoom(...setup);
    await wait(3000);
    return room;
  };
  const frameOf = (seen, seat = 0) => seen.play.view.stacks[seat].frame;
  const keys = (from, frames) => ({ from, to: from + frames, changes: [] });

  test("keys that run ahead of the clock are refused", async () => {
    const {
      people: [ann],
    } = await started("panels", ["ann"]);
    expect([await ann.move(keys(0, 121)), await ann.move(keys(0, 120))]).toEqual(["ahead-of-clock", "ok"]);
  });

  test("after three silent seconds the server plays for a seat, until it hears from it", async () => {
    const {
      people: [ann],
    } = await started("panels", ["ann"]);
    await wait(2000);
    await ann.move(keys(0, 120));
    await wait(2000);
    await ann.move(keys(120, 120));
    await wait(2999);
    expect(frameOf(ann)).toBe(240);
    await wait(1001);
    expect(frameOf(ann)).toBe(480);
    expect(await ann.move(keys(465, 15))).toBe("out-of-step");
    await wait(1000);
    expect(await ann.move(keys(480, 15))).toBe("ok");
  });

  test("a trickle of frames does not hold up the other board, whose player is not played for", async () => {
    const [ann, bob] = (await started("panels", ["ann", "bob"])).people;
    const answers = new Set();
    for (let tick = 0; tick < 80; tick++) {
      await wait(250);
      if (tick % 10 === 0) await bob.move(keys(frameOf(bob, 1), 1));
      if (frameOf(ann) + 15 <= frameOf(ann, 1) + 60) answers.add(await ann.move(keys(frameOf(ann), 15)));
    }
    expect([...answers]).toEqual(["ok"]);
    expect(frameOf(ann)).toBeGreaterThan(300);
  });

  test("two silent boards play on to a result", async () => {
    const {
      people: [ann],
    } = await started("panels", ["ann", "bob"], { options: { level: 1, level2: 10 } });
    await wait(60_000);
    expect(ann.play.result.outcome.winners).toEqual([0]);
  });

  test.each([
    [60, true],
    [32, false],
  ])("a run at %i frames a second is ranked: %s", async (rate, ranked) => {
    const {
      people: [ann],
      stored,
    } = await started("panels", ["ann"], { options: { level: 10 } });
    while (!ann.play.result) {
      await wait(1000);
      await ann.move(keys(frameOf(ann), rate));
    }
    expect([ann.seating.ranked, stored.metadata.ranked]).toEqual([ranked, ranked]);
  });
});
