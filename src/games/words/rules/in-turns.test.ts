// Tests the duel in turns, in which the seats play each board one after another.

import fc from "fast-check";
import { expect, test } from "vitest";
import { seatsUpTo } from "../../../kernel/game.ts";
import { Match } from "../../../kernel/match.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { accepted, startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "./index.ts";
import { boardsOf, roundsOf, runningRound, runningTurn } from "./state.ts";
import { loadVocabulary } from "./vocabulary.ts";

const DAY_MS = 86_400_000;
const { wordsOn } = await loadVocabulary({ language: "en" });

const duel = (seats, options = {}) =>
  startTestMatch(rules, { options: { mode: "duel", inTurns: true, rounds: 2, ...options }, seats }, "turns");
const latestTray = (match) => match.state.turns.at(-1).tray;
const longWords = (match) => wordsOn(latestTray(match)).flatMap(({ spelling }) => (spelling[4] ? [spelling] : []));
const sentTo = (match, viewer) => JSON.stringify([match.view(viewer), match.logFor(viewer)]);
const viewersOf = (match) => [...seatsUpTo(match.players.length), "spectator"];
const whoSees = (match, secret) =>
  viewersOf(match).filter((viewer) => sentTo(match, viewer).includes(JSON.stringify(secret)));

/** Plays steps such as `s0 w0 e0 x1`: seat 0 starts, finds the first long word and ends, then seat 1 gives up. */
function play(match, script) {
  for (const [step, digit] of script.split(" ").filter(Boolean)) {
    const seat = Number(digit);
    const move = step === "w" ? { type: "word", word: longWords(match)[0] } : { type: step === "s" ? "start" : "end" };
    accepted(step === "x" ? match.giveUp("resign", seat, 0) : match.play(seat, move, 0), step + digit);
  }
  return match;
}

/** Plays the match to its end, and returns the seats in the order in which they started a turn. */
function playOn(match) {
  let order = "";
  while (!match.outcome) {
    expect(match.waitingFor).toHaveLength(1);
    const [seat] = match.waitingFor;
    if (!runningTurn(match.state)) order += seat;
    play(match, runningTurn(match.state) ? `e${seat}` : `s${seat}`);
  }
  return order;
}

test.each([
  [2, 3, "011001"],
  [3, 3, "012210012"],
  [8, 2, "0123456776543210"],
])("%i seats play %i rounds in the order %s, on one board a round", async (seats, rounds, order) => {
  const match = await duel(seats, { rounds });
  expect(playOn(match)).toBe(order);
  const boards = roundsOf(match.state).map((round) => [...new Set(round.map(({ tray }) => tray.join()))]);
  expect([boards.flat().length, new Set(boards.flat()).size]).toEqual([rounds, rounds]);
});

test("each seat gets its whole time from its own start, and no clock runs between turns", async () => {
  const match = await duel(2);
  for (const [index, seat] of [0, 1, 1, 0].entries()) {
    expect(match.deadline).toBeUndefined();
    accepted(match.play(seat, { type: "start" }, index * DAY_MS));
    expect(match.deadline).toMatchObject({ seat, dueAt: index * DAY_MS + 60_000 });
    new Scheduler(match).next().run();
  }
  expect(match.outcome.draw).toBe(true);
});

test.each([
  ["", 1, { type: "start" }, "not-your-turn"],
  ["s0", 1, { type: "start" }, "not-your-turn"],
  ["s0", 0, { type: "start" }, "already-rolled"],
  ["s0 e0", 0, { type: "word", word: "cat" }, "not-your-turn"],
  ["s0 e0", 1, { type: "word", word: "cat" }, "not-rolled"],
  ["s0 e0", 1, { type: "end" }, "not-rolled"],
])("after “%s”, seat %i is refused %j with %s", async (script, seat, move, code) => {
  expect(play(await duel(2), script).play(seat, move, 0).error).toEqual({ code });
});

test.each([
  ["s0", [0]],
  ["s0 w0 e0", [0]],
  ["s0 e0 s1", [0, 1]],
  ["s0 e0 s1 e1", [0, 1]],
  ["s0 e0 s1 e1 s2 e2", [0, 1, 2, "spectator"]],
  ["s0 e0 s1 e1 s2 e2 s2 e2", [2]],
  ["s0 e0 x1", [0]],
  ["x1 s0", [0]],
])("after “%s”, the latest board has been sent to %j", async (script, viewers) => {
  const match = play(await duel(3, { rich: true }), script);
  expect(whoSees(match, latestTray(match))).toEqual(viewers);
});

test("words found and missed stay secret until the round's last turn ends", async () => {
  const match = play(await duel(2, { rich: true }), "s0 w0 e0 s1");
  const [{ found, missed }] = match.state.turns;
  expect([whoSees(match, found[0]), whoSees(match, missed[0])]).toEqual([[0], []]);
  expect([match.view(1).turns[0].hidden, boardsOf(match.view(0), 0)]).toEqual([1, []]);
  play(match, "e1");
  expect([whoSees(match, found[0]), whoSees(match, missed[0])]).toEqual([viewersOf(match), viewersOf(match)]);
});

test("only a round's first start is stamped, and the board is the rich one of an ordinary duel", async () => {
  const match = play(await duel(2, { rich: true }), "s0 e0");
  expect(match.append({ at: 0, seat: 1, move: { type: "start" }, stamp: { rerolls: 0 } }).error.code).toBe("bad-stamp");
  play(match, "s1");
  expect(match.record.entries.map(({ stamp }) => Object.keys(stamp ?? {}))).toEqual([["rerolls"], ["missed"], []]);
  expect(latestTray(match)).toEqual(latestTray(play(await duel(2, { rich: true, inTurns: false }), "s0 s1")));
});

test.each([
  [true, [0, 0]],
  [false, [1, 1]],
])("with cancel %s, a word that both find leaves them %j words", async (cancel, kept) => {
  expect(play(await duel(2, { cancel, rich: true }), "s0 w0 e0 s1 w1 e1").stats.words).toEqual(kept);
});

test.each([
  ["before the first roll", "x0", "1221"],
  ["during their turn", "s0 x0", "1221"],
  ["after their turn", "s0 e0 x0", "1221"],
  ["during another's turn, after their own", "s0 e0 s1 x0", "221"],
  ["during another's turn, before their own", "s0 x1", "220"],
  ["when they are awaited", "s0 e0 x1", "220"],
  ["when only they have yet to play", "s0 e0 s1 e1 x2", "10"],
  ["during the round's last turn", "s0 e0 s1 e1 s2 x2", "10"],
  ["between rounds", "s0 e0 s1 e1 s2 e2 x2", "10"],
  ["before the match's last turn", "s0 e0 s1 e1 s2 e2 s2 e2 s1 e1 x0", ""],
])("when a player gives up %s, the others play on", async (_, script, order) => {
  const match = play(await duel(3), script);
  const leaver = Number(script.at(-1));
  expect(match.deadline?.seat).toBe(runningTurn(match.state)?.seat);
  expect([playOn(match), match.outcome.placings[leaver]]).toEqual([order, 3]);
  const ends = match.logFor("all").flatMap(({ events }) => events.filter(({ type }) => type === "ended"));
  expect(ends.filter(({ seat }) => seat !== leaver)).toHaveLength(4);
});

test("whoever leaves and whenever, no board is sent early, and the duel ends and replays", async () => {
  const steps = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(fc.integer({ min: 3, max: 8 }), steps, async (seats, choices) => {
    const match = await duel(seats, { cancel: true });
    const started = new Set();
    for (const [who, what] of choices) {
      if (match.outcome) break;
      const [seat] = match.waitingFor;
      if (what === 0) match.giveUp("resign", who % seats, 0);
      else if (runningTurn(match.state)) play(match, `e${seat}`);
      else started.add(`${play(match, `s${seat}`).state.turns.length} ${seat}`);
      if (runningRound(match.state).length === 0) continue;
      for (const viewer of whoSees(match, latestTray(match)))
        expect(started).toContain(`${match.state.turns.length} ${viewer}`);
    }
    playOn(match);
    expect(accepted(Match.replay(rules, match.record)).outcome).toEqual(match.outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ["duel", 2, { inTurns: true }],
  ["match", 2, {}],
  ["solo", 1, {}],
])("with days per move, a %s of %i needs %j, and only that changes its category", async (mode, seats, needed) => {
  const { options } = await startTestMatch(rules, { options: { mode }, seats }, "days");
  expect(options).not.toHaveProperty("inTurns");
  expect(rules.optionsForDays(options)).toEqual(needed);
  const category = rules.scoring(options, seats).mode;
  expect(rules.scoring({ ...options, inTurns: true }, seats).mode).toEqual({ ...category, ...needed });
});
