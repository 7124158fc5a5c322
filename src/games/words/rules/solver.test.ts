// Checks the word solver against a slow and obvious one.

import { expect, test } from "vitest";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { DICE } from "./dice.ts";
import { frontCode } from "./front-code.mjs";
import { fold } from "./letters.ts";
import { loadLexicon, parseLexicon } from "./lexicon.ts";
import { scoreTray, solve } from "./solver.ts";

const BOARDS = 1000;

/** Tries every neighbour, and looks each string up. */
function solveSlowly(tray, isWord, isPrefix) {
  const side = Math.sqrt(tray.length);
  const touch = (a, b) => Math.abs((a % side) - (b % side)) < 2 && Math.abs(((a / side) | 0) - ((b / side) | 0)) < 2;
  const cells = [...tray.keys()];
  const near = cells.map((cell) => cells.filter((other) => touch(cell, other)));
  const found = new Set();
  function walk(path, letters) {
    if (isWord.has(letters)) found.add(letters);
    if (!isPrefix.has(letters)) return;
    for (const cell of near[path.at(-1)]) if (!path.includes(cell)) walk([...path, cell], letters + tray[cell]);
  }
  for (const cell of cells) walk([cell], tray[cell]);
  return [...found].sort();
}

test.each(["fr", "en"])("in %s, the solver agrees with a slow one, from 3×3 to 6×6", async (language) => {
  // Unpacked here, so that the two solvers share no code. The common and familiar words keep the test short.
  const list = await import(`../generated/${language === "fr" ? "french" : "english"}-words.ts`);
  const words = new Set();
  let before = "";
  for (const [, line, capital, added, mark] of list.default.matchAll(/(\n?)([A-Z])([^A-Z\n*+!]*)([*+]?)/g)) {
    before = (line ? "" : before.slice(0, before.length - (capital.charCodeAt(0) - 65))) + added;
    if (mark) words.add(fold(before));
  }
  const prefixes = new Set([...words].flatMap((word) => [...word].map((_, end) => word.slice(0, end))));
  const lexicon = parseLexicon(frontCode([...words].sort()));
  const chance = new Chance(streamOf("solver", language));
  let total = 0;
  for (let board = 0; board < BOARDS; board++) {
    const tray = Array.from({ length: (3 + (board % 4)) ** 2 }, () => chance.pick(chance.pick(DICE[language])));
    const expected = solveSlowly(tray, words, prefixes);
    const found = solve(tray, lexicon).map(({ spelling }) => spelling);
    expect(found.sort().join(), tray.join("")).toBe(expected.join());
    expect(scoreTray(tray, lexicon, (letters) => letters)).toEqual({
      complete: true,
      words: expected.length,
      points: expected.join("").length,
    });
    total += expected.length;
  }
  expect(total).toBeGreaterThan(20 * BOARDS);
});

test("a face of several letters is used whole", async () => {
  const found = solve(["th", "e", "x", "qu", "i", "t", "x", "x", "x"], await loadLexicon("en"));
  const spellings = found.map(({ spelling }) => spelling);
  expect(spellings).toEqual(expect.arrayContaining(["the", "quite", "quiet"]));
  expect(spellings).not.toContain("tit");
});
