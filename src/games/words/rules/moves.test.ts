// Tests how Hidden Words accepts or refuses a word, rolls the dice, and runs a match of alternate turns.

import { describe, expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { accepted, startTestMatch } from "../../../kernel/testing/random-play.ts";
import { DICE, roll } from "./dice.ts";
import rules from "./index.ts";
import { pointsOf } from "./options.ts";

const FRENCH = `
  e  t  e  s
  c  o  u  r
  a  q  e  f
  m  e  r  d`;
const ENGLISH = `
  qu i  t
  a  e  s
  x  x  x`;

async function turnOn(diagram, language, earlier = []) {
  const options = { language, turns: 6, seconds: 60, points: "original", minLength: 3 };
  const turns = [...earlier, { seat: 0, tray: diagram.trim().split(/\s+/), found: [] }];
  const state = { options, rolls: [], turns };
  const stamper = await rules.stamps.load(options);
  const play = (move, stamp = stamper.stamp(state, 0, move)) => rules.play(state, 0, move, stamp);
  const enter = (word) => {
    const played = play({ type: "word", word });
    return played.ok ? played.value.events[0].word : played.error.code;
  };
  return { state, play, enter };
}

const earlierTurn = (seat, found) => ({ seat, tray: [], found, missed: [] });
const start = (options = {}) => startTestMatch(rules, { options, seats: 2 }, "words");

describe("a word", () => {
  test.each([
    ["été", "été"],
    ["ETE", "été"],
    ["Eté", "été"],
    ["e\u0301te\u0301", "été"],
    ["coq", "coq"],
    ["cours", "cours"],
    ["cœur", "cœur"],
    ["COEUR", "cœur"],
    ["çoq", "coq"],
    ["merde", "merde"],
    ["et", "too-short"],
    ["", "too-short"],
    ["mur", "not-on-tray"],
    ["tôt", "not-on-tray"],
    ["c.q", "not-on-tray"],
    ["tcq", "not-a-word"],
  ])("%s gives %s", async (word, result) => expect((await turnOn(FRENCH, "fr")).enter(word)).toBe(result));

  test("takes Qu whole, as two letters", async () => {
    const { enter, state } = await turnOn(ENGLISH, "en");
    expect(["qua", "quite", "qis"].map(enter)).toEqual(["qua", "quite", "not-on-tray"]);
    expect(pointsOf(state.options, "quite")).toBe(4);
  });

  test("scores once a match for each player", async () => {
    const { enter } = await turnOn(FRENCH, "fr", [earlierTurn(0, ["été"]), earlierTurn(1, ["coq"])]);
    expect(["ete", "coq"].map(enter)).toEqual(["already-scored", "coq"]);
  });

  test.each([
    ["original", [2, 3, 4, 5, 11, 11, 11]],
    ["standard", [1, 1, 2, 3, 5, 11, 11]],
  ])("is worth its %s points", (points, expected) => {
    expect([3, 4, 5, 6, 7, 8, 12].map((length) => pointsOf({ points }, "a".repeat(length)))).toEqual(expected);
    expect(pointsOf({ points }, "cœur")).toBe(expected[2]);
  });
});

test("a stamp that is missing, or fits another move, is refused", async () => {
  const { state } = await turnOn(FRENCH, "fr");
  for (const move of [{ type: "word", word: "coq" }, { type: "end" }])
    for (const stamp of [undefined, { spelling: "mer" }, { missed: ["zèbre"] }])
      expect(rules.play(state, 0, move, stamp).error).toEqual({ code: "bad-stamp" });
});

test("the words missed are the longest, and none is offensive or already scored", async () => {
  const missedAfter = async (found) => {
    const { play } = await turnOn("m e r d x x s e x x x x x x x x", "fr", [earlierTurn(0, found)]);
    return accepted(play({ type: "end" })).events[0].missed;
  };
  const missed = await missedAfter([]);
  expect(missed).toContain("mer");
  expect(missed.filter((word) => /^merd|^sexe/.test(word))).toEqual([]);
  expect(missed.map((word) => word.length)).toEqual(missed.map((word) => word.length).sort((a, b) => b - a));
  expect(await missedAfter(["mer"])).not.toContain("mer");
});

test("a roll shuffles sixteen dice, and shows one face of each", () => {
  for (const dice of Object.values(DICE)) expect(dice.map((die) => die.length)).toEqual(Array(16).fill(6));
  expect([DICE.fr, DICE.en].map((dice) => dice.flat().filter((face) => face[0] === "q"))).toEqual([["q"], ["qu"]]);
  const dice = [..."abcdefghi"].map((letter) => [letter, letter.toUpperCase()]);
  const tray = roll({ dice, language: "fr" }, new Chance(streamOf("seed", "dice"))).join("");
  expect([...tray.toLowerCase()].sort().join("")).toBe("abcdefghi");
  expect(tray.toLowerCase()).not.toBe("abcdefghi");
  expect(tray).toMatch(/[a-z][A-Z]|[A-Z][a-z]/);
});

describe("a match", () => {
  test("shows no letter and runs no clock until the player is ready", async () => {
    const match = await start();
    expect([match.view("all").turns, match.deadline]).toEqual([[], undefined]);
    expect(match.play(0, { type: "word", word: "cat" }, 0).error.code).toBe("not-rolled");
    accepted(match.play(0, { type: "start" }, 5000));
    expect(match.deadline.dueAt).toBe(65_000);
    expect(match.play(0, { type: "start" }, 5000).error.code).toBe("already-rolled");
  });

  test("is six alternate turns of a minute on fresh trays, and equal totals draw", async () => {
    const match = await start();
    while (!match.outcome) {
      accepted(match.play(match.waitingFor[0], { type: "start" }, 0));
      new Scheduler(match).next().run();
    }
    const { turns } = match.view("all");
    expect(turns.map((turn) => turn.seat)).toEqual([0, 1, 0, 1, 0, 1]);
    expect(new Set(turns.map((turn) => turn.tray.join(""))).size).toBe(6);
    expect([match.elapsed, match.outcome.draw]).toEqual([360_000, true]);
  });

  test("goes to the higher total, not to the most words", () => {
    const turns = [earlierTurn(0, ["mer", "coq", "été"]), earlierTurn(1, ["courses"])];
    const state = { options: { turns: 2, points: "original", mode: "match" }, seats: 2, turns };
    expect(rules.outcome(state).winners).toEqual([1]);
    expect(rules.stats(state)).toEqual({ points: [6, 11], words: [3, 1], longest: [3, 7], bestTurn: [6, 11] });
  });

  test("refuses an odd number of turns", () => {
    const players = [{ name: "" }, { name: "" }];
    expect(Match.start(rules, { game: "words", options: { turns: 3 }, players }).error.code).toBe("uneven-turns");
  });
});
