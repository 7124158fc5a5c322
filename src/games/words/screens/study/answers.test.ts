import * as v from "valibot";
import { expect, test } from "vitest";
import { loadLexicon } from "../../rules/lexicon.ts";
import { optionsSchema } from "../../rules/options.ts";
import { answersOn, pathThrough } from "./answers.ts";

const lexicon = await loadLexicon("en");
const on = (letters, found = [], options = {}) =>
  answersOn([...letters], found, v.parse(optionsSchema, options), lexicon);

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
  expect(on("catzzszzz", [], { minLength: 4 }).every(({ letters }) => letters.length >= 4)).toBe(true);
});

test("a die has every word that some path through it spells", () => {
  const cat = on("catzztzzz").find(({ spelling }) => spelling === "cat");
  expect([2, 5, 8].map((die) => pathThrough(cat, die))).toEqual([[0, 1, 2], [0, 1, 5], undefined]);
});

test("an offensive word shows only once it was found", () => {
  const shown = (found) => on("morznozzz", found).some(({ spelling }) => spelling === "moron");
  expect([shown([]), shown(["moron"])]).toEqual([false, true]);
});
