// Tests the code that stands for a sheet in an address.

import { expect, test } from "vitest";
import { formatSheetCode, parseSheetCode, randomSheetSeed, type Sheet } from "./sheet.ts";

test("a sheet's code gives the sheet back, in either case", () => {
  const sheet: Sheet = { language: "fr", size: 5, count: 12, seed: randomSheetSeed() };
  expect(parseSheetCode(formatSheetCode(sheet))).toEqual(sheet);
  expect(parseSheetCode(formatSheetCode(sheet).toUpperCase())).toEqual(sheet);
});

test.each([
  "",
  "de-4-3-9c41e7",
  "fr-6-3-9c41e7",
  "fr-4-0-9c41e7",
  "fr-4-13-9c41e7",
  "fr-4-1.5-9c41e7",
  "fr-4-3-9c41e",
  "fr-4-3-9c41e7-1",
])("%j names no sheet", (code) => {
  expect(parseSheetCode(code)).toBeUndefined();
});
