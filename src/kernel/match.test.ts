import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Match } from "./match.ts";
import { PERSON, race, startRace, TURN_MS, timed } from "./testing/race.ts";
import { accepted } from "./testing/random-play.ts";

const codeOf = (result) => result.error?.code;
const seenBy = (match, viewer) => match.logFor(viewer).flatMap(({ events }) => events.map(({ type }) => type));

function played(match, ...moves) {
  for (const move of moves) accepted(match.play(match.waitingFor[0], move, match.elapsed + 10));
  return match;
}

describe("the referee", () => {
  test.each([
    [{ goal: 0 }, 2, { code: "bad-option", field: "goal", expected: "a whole number from 1 to 99", received: "0" }],
    [{ gaol: 5 }, 2, { code: "bad-option-unknown", field: "gaol" }],
    [{ goal: 13 }, 2, { code: "unlucky" }],
    [{}, 1, { code: "seats-between", min: 2, max: 3, seats: 1 }],
    [{}, 4, { code: "seats-between", seats: 4 }],
  ])("does not start with %j and %i seats", (options, seats, error) => {
    expect(Match.start(race, { game: "race", options, players: Array(seats).fill(PERSON) })).toMatchObject({ error });
  });

  test("records the options with their defaults, and each move with its time", () => {
    const { options, rules, entries } = played(startRace(), 3, "pass", 4).record;
    expect({ options, rules }).toEqual({ options: { goal: 20 }, rules: 2 });
    expect(entries).toEqual([
      { at: 10, seat: 0, move: 3 },
      { at: 20, seat: 0, move: "pass" },
      { at: 30, seat: 1, move: 4 },
    ]);
  });

  test.each([
    [1, 1, "not-your-turn"],
    [0, "jump", "malformed-move"],
    [0, 9, "too-far"],
  ])("refuses seat %i the move %j, at no cost", (seat, move, code) => {
    const match = played(startRace(), 9, 9);
    expect(codeOf(match.play(seat, move, 500))).toBe(code);
    expect([match.length, match.elapsed, match.state.total]).toEqual([2, 20, 18]);
  });

  test("keeps time whole, and never lets it run backwards", () => {
    const match = startRace();
    expect([100.6, 50].map((at) => accepted(match.play(0, 1, at)).at)).toEqual([101, 101]);
  });

  test("accepts nothing once the match is over", () => {
    const match = played(startRace(timed()), 9, 9, "pass", 2);
    expect([match.outcome, match.waitingFor, match.deadline]).toEqual([
      { winners: [1], placings: [2, 1] },
      [],
      undefined,
    ]);
    const results = [match.play(1, "pass", 99), match.undo(1, 99), match.resign(0, 99)];
    expect(results.map(codeOf)).toEqual(Array(3).fill("match-over"));
  });

  test("shows an event only to those who may see it", () => {
    const match = played(startRace(), 1, "roll");
    expect([0, "all"].map((viewer) => seenBy(match, viewer))).toEqual(Array(2).fill(["added", "rolled"]));
    expect([1, "spectator"].map((viewer) => seenBy(match, viewer))).toEqual([["added"], ["added"]]);
  });
});

describe("a replay", () => {
  const { record } = played(startRace(), 9, 9);

  test.each([
    [{ at: 30, seat: 0, move: 9 }, "too-far"],
    [{ at: 5, seat: 0, move: 1 }, "time-backwards"],
    [{ at: 30, seat: 0, move: 1, stamp: 1 }, "malformed-move"],
    [{ at: 30, seat: 2, act: "resign" }, "no-such-seat"],
  ])("names the entry %j as the one at fault", (entry, code) => {
    const entries = [...record.entries, entry];
    expect(Match.replay(race, { ...record, entries })).toMatchObject({ error: { code, entry: 3 } });
  });

  test("refuses newer rules", () => {
    expect(codeOf(Match.replay(race, { ...record, rules: 3 }))).toBe("newer-release");
  });
});

describe("a game with two versions of its rules", () => {
  // In version 1, a number counted double.
  const versioned = {
    start: (options, seats, seed, version) => ({ ...race.start(options, seats, seed), version }),
    play: (state, seat, move) => race.play(state, seat, state.version === 1 ? 2 * move : move),
  };
  const { record, rules } = played(startRace(versioned), 3, 4);

  test.each([
    [2, 7],
    [1, 14],
  ])("replays a record of version %i by that version, at any move and when it is played on", (version, total) => {
    const match = accepted(Match.replay(rules, { ...record, rules: version }));
    expect([match.state.total, match.upTo(1).state.total, match.record.rules]).toEqual([
      total,
      (total * 3) / 7,
      version,
    ]);
    expect(played(match, 1).state.total).toBe((total * 8) / 7);
  });

  test("starts a new match on the latest", () => {
    expect([record.rules, startRace(versioned).state.version]).toEqual([2, 2]);
  });
});

test("a seat's wait starts with its turn and with its own entries, never with another's", () => {
  const match = startRace({ waitingFor: () => [0, 1] });
  accepted(match.play(0, 1, 500));
  expect([0, 1].map((seat) => match.awaitedSince(seat))).toEqual([500, 0]);
  accepted(match.play(1, 1, 700));
  accepted(match.undo(1, 900));
  expect([0, 1].map((seat) => match.awaitedSince(seat))).toEqual([500, 900]);
  expect(played(startRace(), 1, "pass").awaitedSince(1)).toBe(20);
});

describe("undo", () => {
  test("takes back one move at a time, and replays", () => {
    const match = played(startRace(), 1, 2, 3);
    accepted(match.undo(0, 40));
    accepted(match.undo(0, 50));
    expect([match.state.total, match.length, seenBy(match, 0)]).toEqual([1, 5, ["added"]]);
    expect(accepted(Match.replay(race, match.record)).state).toEqual(match.state);
  });

  test("stops at a move that revealed something", () => {
    const match = played(startRace(), 1, "roll", 2);
    expect([match.undo(0, 40), match.undo(0, 50)].map(codeOf)).toEqual([undefined, "nothing-to-undo"]);
  });

  test.each([
    ["at the start", {}, [], 0],
    ["once the turn has passed", {}, [1, "pass"], 0],
    ["for another's move", {}, [1, "pass"], 1],
    ["in a game without it", { undoable: false }, [1], 0],
  ])("is refused %s", (_, changes, moves, seat) => {
    expect(codeOf(played(startRace(changes), ...moves).undo(seat, 99))).toBe("nothing-to-undo");
  });
});

describe("resigning", () => {
  test.each([
    [false, { winners: [0, 2], placings: [1, 3, 1] }],
    [true, { winners: [] }],
  ])("out of turn, when cooperative is %s, gives %j", (cooperative, outcome) => {
    const match = startRace({ cooperative }, [PERSON, PERSON, PERSON]);
    accepted(match.resign(1, 10));
    expect(match.outcome).toEqual({ ...outcome, gaveUp: [1], reason: "resigned" });
    expect(accepted(Match.replay(match.rules, match.record)).outcome).toEqual(match.outcome);
  });
});

describe("a deadline", () => {
  test("runs on while its key lasts, and starts again with a new one", () => {
    const match = played(startRace(timed()), 1, 1);
    expect(match.deadline).toMatchObject({ seat: 0, dueAt: TURN_MS });
    expect(played(match, "pass").deadline).toMatchObject({ seat: 1, dueAt: 30 + TURN_MS });
  });

  test("allows a move at its last instant, and none later", () => {
    const match = startRace(timed());
    expect([TURN_MS + 1, TURN_MS].map((at) => codeOf(match.play(0, 1, at)))).toEqual(["time-up", undefined]);
  });

  test("bars a late undo, after which even its own move would be too late", () => {
    const match = played(startRace(timed()), 1);
    expect(codeOf(match.undo(0, TURN_MS + 1))).toBe("time-up");
    expect(match.play(0, "pass", match.deadline.dueAt).ok).toBe(true);
  });

  test("that an undo brings back is not already past", () => {
    const eachMove = ({ total }) => ({ key: `${total}`, afterMs: TURN_MS, seat: 0, move: "pass" });
    const match = startRace({ deadline: eachMove });
    accepted(match.play(0, 1, 900));
    accepted(match.undo(0, 1500));
    expect(match.deadline.dueAt).toBe(1500 + TURN_MS);
  });

  test("can be met when it is not a whole number of milliseconds", () => {
    const match = startRace(timed(1000 / 60));
    expect(match.play(0, "pass", match.deadline.dueAt).ok).toBe(true);
  });
});

describe("a stamp", () => {
  const worth = (bonus) => ({ stamps: { schema: v.number(), load: async () => ({ stamp: () => bonus }) } });

  test("needs the match to be prepared", () => {
    expect(() => startRace(worth(5)).play(0, 1, 0)).toThrow("prepare()");
  });

  test("is recorded, and replays after its source has changed", async () => {
    const { record } = played(await startRace(worth(5)).prepare(), 1);
    expect(record.entries).toEqual([{ at: 10, seat: 0, move: 1, stamp: 5 }]);
    expect(accepted(Match.replay({ ...race, ...worth(7) }, record)).state.total).toBe(6);
  });

  test("of the wrong shape is refused", () => {
    expect(codeOf(startRace(worth(5)).append({ at: 0, seat: 0, move: 1, stamp: "five" }))).toBe("malformed-move");
  });
});

test("a stand-in plays a seat until its player returns, and a forfeit loses", () => {
  const match = startRace();
  match.append({ at: 0, seat: 1, act: "stand-in", bot: "easy" });
  match.play(0, 1, 0);
  match.undo(0, 0);
  expect([match.botAt(0), match.botAt(1)]).toEqual([undefined, "easy"]);
  match.append({ at: 0, seat: 1, act: "return" });
  expect(match.botAt(1)).toBeUndefined();
  match.append({ at: 0, seat: 0, act: "forfeit" });
  expect(match.outcome).toEqual({ winners: [1], placings: [2, 1], gaveUp: [0], reason: "forfeited" });
});
