// Tests what happens to a Hidden Words duel when a player gives up.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { makeRecordText, parseRecord } from "../../../kernel/record.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { accepted, startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "./index.ts";
import { runningTurn } from "./state.ts";
import { loadVocabulary } from "./vocabulary.ts";

const { wordsOn } = await loadVocabulary({ language: "en" });
const duel = (seats, options = {}) =>
  startTestMatch(rules, { options: { mode: "duel", rounds: 2, ...options }, seats }, "leave");

function everyone(match, type) {
  for (const seat of match.waitingFor) accepted(match.play(seat, { type }, 0));
}

function score(match, seat, count) {
  for (const { spelling } of wordsOn(match.state.turns.at(-1).tray).slice(0, count))
    accepted(match.play(seat, { type: "word", word: spelling }, 0));
}

test("whoever gives up a duel ranks last, however far ahead, and the others play on", async () => {
  const match = await duel(3);
  everyone(match, "start");
  score(match, 0, 9);
  score(match, 2, 1);
  accepted(match.giveUp("resign", 0, 0));
  expect([match.outcome, match.waitingFor, match.giveUp("resign", 0, 0).error]).toEqual([
    undefined,
    [1, 2],
    { code: "gave-up" },
  ]);
  for (const type of ["end", "start", "end"]) everyone(match, type);
  expect(match.outcome).toEqual({ winners: [2], placings: [3, 2, 1], gaveUp: [0], reason: "most-points" });
});

test("the last one left wins, and those who left before do not", async () => {
  const match = await duel(3);
  for (const seat of [2, 0]) accepted(match.giveUp("resign", seat, 0));
  expect(match.outcome).toEqual({ winners: [1], placings: [2, 1, 3], gaveUp: [2, 0], reason: "resigned" });
});

test("when the only one who is not ready leaves, the dice are rolled at once", async () => {
  const match = await duel(3, { rich: true });
  for (const seat of [0, 1]) accepted(match.play(seat, { type: "start" }, 0));
  accepted(match.giveUp("resign", 2, 0));
  new Scheduler(match).next().run();
  expect([match.state.turns.length, match.waitingFor]).toEqual([3, [0, 1]]);
});

test("giving up just after the round's time leaves the others a way to end it", async () => {
  const match = await duel(3);
  everyone(match, "start");
  accepted(match.giveUp("resign", 0, 60_001));
  while (match.deadline) new Scheduler(match).next().run();
  expect(match.waitingFor).toEqual([1, 2]);
});

test("resigning, as a program or a released record does, ends the duel there", async () => {
  const match = await duel(3);
  everyone(match, "start");
  score(match, 1, 1);
  accepted(match.resign(0, 0));
  expect([match.record.format, match.outcome]).toMatchObject([1, { winners: [1], placings: [3, 1, 2] }]);
});

test("a seat that a bot played to the end of a recorded duel does not win", async () => {
  const match = await duel(3, { rounds: 1 });
  accepted(match.append({ at: 0, seat: 0, act: "stand-in", bot: "expert" }));
  everyone(match, "start");
  score(match, 0, 9);
  everyone(match, "end");
  expect(match.outcome).toMatchObject({ winners: [1, 2], placings: [3, 1, 1], gaveUp: [0] });
});

test("whoever leaves and whenever, a duel ends, replays, and ranks them below all who stayed", async () => {
  const steps = fc.array(fc.tuple(fc.nat(7), fc.nat(4)), { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(fc.integer({ min: 3, max: 8 }), steps, async (seats, choices) => {
    const match = await duel(seats, { cancel: true });
    for (const [who, what] of choices) {
      const seat = match.waitingFor[who % match.waitingFor.length];
      if (what === 0) match.giveUp("resign", who % seats, 0);
      else if (seat !== undefined) accepted(match.play(seat, { type: runningTurn(match.state) ? "end" : "start" }, 0));
    }
    while (!match.outcome) everyone(match, runningTurn(match.state) ? "end" : "start");
    const { placings, gaveUp = [], winners } = match.outcome;
    const worstRemainingPlacing = Math.max(...placings.filter((_, seat) => !gaveUp.includes(seat)));
    expect(gaveUp.filter((seat) => placings[seat] <= worstRemainingPlacing || winners.includes(seat))).toEqual([]);
    const record = accepted(parseRecord(JSON.parse(makeRecordText(match.record))));
    expect(accepted(Match.replay(rules, record)).outcome).toEqual(match.outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
