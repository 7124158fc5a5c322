// Tests the list of a tray's words: its order, its paths, and which words are left out.

import * as v from "valibot";
import { expect, test } from "vitest";
import { optionsSchema } from "../../rules/options.ts";
import { loadVocabulary } from "../../rules/vocabulary.ts";
import { answersOn, pathThrough } from "./answers.ts";

const vocabulary = await loadVocabulary({ language: "en" });
const solved = (letters, found = [], spent = []) =>
  answersOn({ tray: [...letters], found, spent }, v.parse(optionsSchema, {}), vocabulary);
const on = (...board) => solved(...board).answers;

test("words come longest first, then common before rare, and say whether they were found", () => {
  const answers = on("catzzszzz", ["cat"]);
  expect(answers[0]).toMatchObject({ spelling: "cast", points: 3, found: false });
  expect(
    answers
      .filter(({ letters }) => letters.length === 3)
      .map(({ rare }) => Number(rare))
      .join(""),
  ).toMatch(/^0+1+$/);
  expect(answers.filter(({ found }) => found).map(({ spelling }) => spelling)).toEqual(["cat"]);
});

test("a word scored on an earlier board was not missed", () => {
  expect(on("catzzszzz", [], ["cast"])[0].spelling).toBe("cats");
});

test("a die has every word that some path through it spells", () => {
  const cat = on("catzztzzz").find(({ spelling }) => spelling === "cat");
  expect([2, 5, 8].map((die) => pathThrough(cat, die))).toEqual([[0, 1, 2], [0, 1, 5], undefined]);
});

test("an offensive word shows only once it was found, and is counted until then", () => {
  const shown = (found) => on("turzzdzzz", found).some(({ spelling }) => spelling === "turd");
  expect([shown([]), solved("turzzdzzz").hidden, shown(["turd"]), solved("turzzdzzz", ["turd"]).hidden]).toEqual([
    false,
    1,
    true,
    0,
  ]);
});

test("a word that also has an ordinary meaning is listed", () => {
  expect(on("morznozzz").map(({ spelling }) => spelling)).toContain("moron");
});
