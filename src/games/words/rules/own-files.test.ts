import { expect, test } from "vitest";
import { diceOf } from "./dice.ts";
import { parseDiceFile } from "./files.ts";
import { trace } from "./tray.ts";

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
