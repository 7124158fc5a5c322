// Tests the rules and the solver with a player's own dice: all alike, with Qu, or with Ñ.

import { describe, expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { parseDiceFile } from "../files/dice-file.ts";
import { parseWordFile } from "../files/word-file.ts";
import { diceOf } from "./dice.ts";
import rules from "./index.ts";
import { parseLexicon } from "./lexicon.ts";
import { findWords } from "./solver.ts";
import { trace } from "./tray.ts";
import { loadVocabulary } from "./vocabulary.ts";

test("dice that are all alike do not hang the search for a word", () => {
  const tray = Array(36).fill("a");
  expect(trace(tray, `${"a".repeat(24)}b`)).toBeUndefined();
  expect(trace(tray, "a".repeat(12))).toHaveLength(12);
});

test("a six-letter title does not make up for a missing die", () => {
  const parsed = parseDiceFile(new TextEncoder().encode(`Boggle\n${"B;A;J;O;Q;M\n".repeat(15)}`));
  expect(parsed.ok).toBe(false);
});

test.each([
  ["en", "qu"],
  ["fr", "q"],
])("in %s, an own die's Q is played as %s", (language, face) => {
  expect(diceOf({ dice: [[..."qabcde"]], size: 4, language })[0][0]).toBe(face);
});

const listOf = (text) => parseWordFile(Buffer.from(text)).value.packed;

test.each([
  ["a".repeat(12), ["a".repeat(12)], true],
  [`aaa ${"a".repeat(30)} ${"a".repeat(12)}b ${"a".repeat(37)}`, ["aaa", "a".repeat(30)], true],
])("on 36 A's, the solver ends with the list %s", (list, words, complete) => {
  const solution = findWords(Array(36).fill("a"), parseLexicon(listOf(list)));
  expect([solution.words.map(({ spelling }) => spelling), solution.complete]).toEqual([words, complete]);
});

test("the solver says when it has given up", () => {
  const tray = ["b", ...Array(34).fill("a"), "c"];
  expect(findWords(tray, parseLexicon(listOf(`${"a".repeat(20)}bc`)))).toEqual({ words: [], complete: false });
});

describe.each([
  ["ñ", "año", ["año", "not-on-tray"]],
  ["n", "ano", ["not-on-tray", "ano"]],
])("with dice that have an Ñ, on a roll that shows %s", (shown, word, results) => {
  test(`only ${word} can be played`, async () => {
    const dice = Array.from({ length: 9 }, () => [..."aoñnao"]);
    const options = { mode: "solo", dice, list: "own" };
    const match = accepted(Match.start(rules, { game: "words", options, players: [{ name: "" }] }));
    const vocabulary = await loadVocabulary(match.options, async () => listOf("año ano"));
    const tray = ["a", shown, ..."oaaaaaa"];
    const state = { ...match.state, turns: [{ seat: 0, tray, found: [] }] };
    const play = (typed) =>
      rules.play(state, 0, { type: "word", word: typed }, { spelling: vocabulary.spell(typed) ?? null });
    expect(["AÑO", "ANO"].map(play).map(({ value, error }) => error?.code ?? value.events[0].word)).toEqual(results);
    expect(vocabulary.wordsOn(tray).map(({ spelling }) => spelling)).toEqual([word]);
  });
});

test("with other dice, Ñ is played as N, and ß as SS", async () => {
  const { spell, wordsOn } = await loadVocabulary({ language: "en", list: "own" }, async () => listOf("niño groß"));
  expect(["NINO", "GROSS"].map(spell)).toEqual(["niño", "groß"]);
  expect(
    wordsOn([..."grnsoisnx"])
      .map(({ spelling }) => spelling)
      .sort(),
  ).toEqual(["groß", "niño"]);
});
