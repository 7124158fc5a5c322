import { expect, test } from "vitest";
import { namePlayers } from "./language.ts";
import { strictTranslate } from "./testing/strict-translate.ts";

const t = await strictTranslate("en", {});

test.each([
  [["Ann", "Bob", ""], undefined, ["Ann", "Bob", "Player 3"]],
  [["Ann", "Bob", "ann "], undefined, ["Ann (1)", "Bob", "ann  (3)"]],
  [["", "You"], 0, ["You", "You (2)"]],
  [["", "Player 1"], undefined, ["Player 1 (1)", "Player 1 (2)"]],
])("no two of %j are called alike", (names, you, expected) => {
  const players = names.map((name) => ({ name }));
  expect(namePlayers(players, t, you)).toEqual(expected);
});
