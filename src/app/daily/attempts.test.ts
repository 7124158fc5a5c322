// Tests which attempt at a daily challenge counts, and the streak.

import { expect, test } from "vitest";
import { setupOf } from "../../catalog/daily.ts";
import { findGame } from "../../catalog/games.ts";
import { newRecord } from "../../kernel/record.ts";
import { firstAttempt, streakIn } from "./attempts.ts";

const challenge = (day, id = "naval", language = "en") => ({ game: findGame(id), day, language });
const OVER = { outcome: { winners: [0] }, stats: {} };

function attemptAt(date, more = {}, ...which) {
  return {
    ...newRecord({ ...setupOf(challenge(date.slice(0, 10), ...which)), date: `${date}:00Z` }, { version: 1 }),
    result: OVER,
    ...more,
  };
}

test("the first attempt counts, over or not, and neither a second nor a friend's file does", () => {
  const first = attemptAt("2027-01-10T09:00", { result: undefined });
  const others = [
    attemptAt("2027-01-10T10:00"),
    attemptAt("2027-01-10T08:00", { marks: ["loaded"] }),
    attemptAt("2027-01-09T08:00"),
  ];
  expect(firstAttempt(challenge("2027-01-10"), [...others, first])).toBe(first);
  expect(firstAttempt(challenge("2027-01-10"), [attemptAt("2027-01-10T10:00", { marks: ["retry"] })])).toBeUndefined();
});

test("each language has its own first attempt at Hidden Words, and shares that of the other games", () => {
  const attempts = ["words", "naval"].map((id) => attemptAt("2027-01-10T09:00", {}, id, "fr"));
  const found = (id, language) => firstAttempt(challenge("2027-01-10", id, language), attempts);
  expect([found("words", "fr"), found("words", "en"), found("naval", "en")]).toEqual([
    attempts[0],
    undefined,
    attempts[1],
  ]);
});

test("an attempt that ends after midnight counts for the day on which it began", () => {
  const late = attemptAt("2027-01-09T23:58", { touched: Date.parse("2027-01-10T00:07Z") });
  expect(firstAttempt(challenge("2027-01-10"), [late])).toBeUndefined();
  expect(streakIn([late, attemptAt("2027-01-10T00:10")], "2027-01-10")).toBe(2);
});

test("any game keeps a streak, and a missed day, an unfinished attempt or a resignation does not", () => {
  const around = [attemptAt("2027-01-08T12:00"), attemptAt("2027-01-10T12:00")];
  const streakWith = (...between) => streakIn([...around, ...between], "2027-01-10");
  const resigned = attemptAt("2027-01-09T12:00", { result: { outcome: { winners: [], reason: "resigned" } } });
  expect(streakWith(attemptAt("2027-01-09T12:00", {}, "chainshot"))).toBe(3);
  expect(streakWith()).toBe(1);
  expect(streakWith(attemptAt("2027-01-09T12:00", { result: undefined }))).toBe(1);
  expect(streakWith(resigned, attemptAt("2027-01-09T13:00"))).toBe(1);
});
