// Tests how typing, taps and drags build a word on the tray.

import { expect, test } from "vitest";
import { cellsCrossed, fromText, pathAfterDrag, pathAfterTap } from "./partial-word.ts";

const TRAY = "e t e qu a s r i n".split(" ");

test.each([
  ["ét", [0, 1]],
  ["ET^", [0, 1]],
  ["et´", [0, 1]],
  ["été ", [0, 1, 2]],
  ["q", [3]],
  ["qui", [3, 7]],
  ["en", []],
])("typing %s lights %j", (text, path) => expect(fromText(TRAY, text)).toEqual({ text, path }));

test("a tap adds a neighbour, cuts back to a die of the word, or starts again", () => {
  expect([4, 0, 8].map((cell) => pathAfterTap(TRAY, [0, 1], cell))).toEqual([[0, 1, 4], [0], [8]]);
});

test("a drag adds a neighbour, backs off by one, and ignores the rest", () => {
  expect([5, 1, 0].map((cell) => pathAfterDrag(TRAY, [0, 1, 4], cell))).toEqual([
    [0, 1, 4, 5],
    [0, 1],
    [0, 1, 4],
  ]);
});

test("a fast diagonal that is well off centre takes only the diagonal's dice", () => {
  expect(cellsCrossed(3, { x: 0.7, y: 0.3 }, { x: 2.7, y: 2.3 })).toEqual([0, 4, 8]);
  expect(cellsCrossed(3, { x: 2.5, y: 0.5 }, { x: 5, y: 0.5 })).toEqual([2]);
});
