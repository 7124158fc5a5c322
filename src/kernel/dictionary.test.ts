import { expect, test } from "vitest";
import { dictionaryFor } from "./dictionary.ts";

test("an interface language has its own dictionary, or else the English one", () => {
  expect(["en", "fr", "de"].map(dictionaryFor)).toEqual(["en", "fr", "en"]);
});
