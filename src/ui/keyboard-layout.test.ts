// Tests that the keyboard's layout is guessed from the locale, and corrected by key presses.

import { expect, test } from "vitest";
import { guessLayout, labelKeys, learnKey } from "./keyboard-layout.ts";

test.each([
  ["en-GB", [], "W A S D"],
  ["fr-FR", [], "Z Q S D"],
  ["fr-CA", [], "W A S D"],
  ["en-GB", [["KeyQ", "a"]], "Z Q S D"],
  ["fr-FR", [["KeyA", "a"]], "W A S D"],
  [
    "fr-FR",
    [
      ["KeyS", "s"],
      ["KeyW", "Dead"],
      ["Digit1", "&"],
    ],
    "Z Q S D",
  ],
  [
    "en-US",
    [
      ["KeyW", ","],
      ["KeyS", "o"],
      ["KeyD", "e"],
    ],
    ", A O E",
  ],
])("in the locale %s, after the presses %j, the keys that move are %s", (locale, presses, labels) => {
  const layout = presses.reduce((known, [code, key]) => learnKey(known, code, key), guessLayout(locale));
  expect(labelKeys(layout, "[KeyW] [KeyA] [KeyS] [KeyD]")).toBe(labels);
});
