// Tests the built tables of meanings: each word's base form, and the English definitions.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold } from "../../rules/letters.ts";
import { sensesIn } from "./look-up.ts";

function sensesOf(language, word) {
  const table = new URL(`../../generated/meanings/${language}-${fold(word)[0]}.json`, import.meta.url);
  return sensesIn(JSON.parse(readFileSync(table, "utf8")), word);
}

test.each([
  ["fr", "nassait", ["nasser"]],
  ["fr", "irons", ["aller"]],
  ["fr", "chevaux", ["cheval"]],
  ["fr", "centimètres", ["centimètre"]],
  ["fr", "ecoles", ["école"]],
  ["fr", "zzzx", []],
  ["fr", "yeux", ["œil"]],
  ["en", "hoping", ["hope"]],
  ["en", "hopping", ["hop"]],
  ["en", "stared", ["stare"]],
  ["en", "singed", ["singe"]],
  ["en", "cutest", ["cute"]],
  ["en", "geese", ["goose"]],
  ["en", "swam", ["swim"]],
  ["en", "happiest", ["happy"]],
])("in %s, %s is a form of %j", (language, word, headwords) => {
  expect(sensesOf(language, word).map(({ headword }) => headword)).toEqual(headwords);
});

test.each([
  ["cats", "noun", /^feline mammal/],
  ["swam", "verb", /^travel through water$/],
  ["tit", "noun", /bird/],
  ["china", "noun", /porcelain/],
])("%s is first of all a %s, with a short definition", (word, part, definition) => {
  expect(sensesOf("en", word)[0]).toMatchObject({ part, definition: expect.stringMatching(definition) });
});
