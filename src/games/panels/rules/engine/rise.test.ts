// Tests the starting stack, how it rises and tops out, and the points and stop time that matches earn.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedFromText } from "../../../../kernel/random.ts";
import { filler, swapAt, TestBoard } from "../../testing/test-board.ts";
import { RAISE, SWAP, UP } from "./input.ts";
import { framesPerRow, levelOf } from "./levels.ts";
import { findMatches } from "./matches.ts";
import { pointsFor, stopTimeFor } from "./rewards.ts";
import { nextRow } from "./row-generator.ts";
import { isAtTop, speedOf, startStack } from "./stack.ts";
import { step } from "./step.ts";

const rising = (diagram, level = 5) => new TestBoard(diagram, { level, rises: true });
const TOWER = filler(11, "X.....");
const lost = (stack) => stack.lost;

describe("the start", () => {
  test("has 30 panels at rest in seven rows, no match, and rows that depend only on seed and colours", () => {
    const property = fc.property(fc.string(), fc.constantFrom([1, 8], [9, 10]), (text, levels) => {
      const [stack, other] = levels.map((level) => startStack(level, seedFromText(text)));
      const { cells } = stack;
      expect(cells.slice(0, 42).filter(Boolean)).toHaveLength(30);
      expect(cells.slice(42).some(Boolean)).toBe(false);
      expect(cells.some((cell, index) => cell && index >= 6 && [0, cell].includes(cells[index - 6]))).toBe(false);
      expect(findMatches(cells)).toBeUndefined();
      expect([other.cells, other.rows]).toEqual([cells, stack.rows]);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([5, 6])("generates rows of %i colours with no match and no colour under itself", (colours) => {
    let generator = startStack(1, seedFromText("rows")).rows;
    const seen = new Set();
    for (let count = 0; count < 500; count++) {
      const above = generator.row;
      generator = nextRow(generator, colours);
      expect(generator.row.join("")).not.toMatch(/(.)\1\1/);
      expect(generator.row.some((colour, column) => colour === above[column])).toBe(false);
      for (const colour of generator.row) seen.add(colour);
    }
    expect(seen.size).toBe(colours);
  });

  test("counts down for 180 frames, in which only the cursor moves", () => {
    const stack = startStack(10, seedFromText("start"));
    const { cursor } = stack;
    const cells = stack.cells.slice();
    step(stack, UP);
    while (stack.frame < 180) step(stack, SWAP | RAISE);
    expect(stack).toMatchObject({ cells, cursor: cursor + 6, lift: 0 });
    step(stack, RAISE);
    expect(stack.lift).toBe(1);
  });
});

describe("the rise", () => {
  test.each([
    [2, 755],
    [5, 306],
    [8, 148],
    [10, 120],
  ])("at level %i takes %i frames a row, in 16 steps", (level, frames) => {
    const board = rising("X.....", level);
    const { cursor, rows } = board.stack;
    expect(board.when(({ lift }) => lift === 8)).toBe(Math.ceil(frames / 2));
    expect(board.when(({ rowsRisen }) => rowsRisen === 1)).toBe(frames);
    expect([...board.stack.cells.slice(0, 6)]).toEqual(rows.row);
    expect(board.stack.cursor).toBe(cursor + 6);
  });

  test("speeds up every 900 frames, and holds at speed 50", () => {
    expect([0, 899, 900, 1800].map((frames) => speedOf({ level: 5, start: 0, frame: 180 + frames }))).toEqual([
      17, 17, 18, 19,
    ]);
    expect([1, 2, 50, 99].map(framesPerRow)).toEqual([942, 983, 47, 47]);
  });

  test("does not match the dimmed row until it is in", () => {
    const board = rising("R.....\nR.....");
    board.stack.rows = { ...board.stack.rows, row: [1, 2, 3, 4, 5, 2] };
    expect(board.to(310).matches).toEqual([{ at: 307, size: 3, link: 0 }]);
  });

  test.each([
    ["a clear", "RRR...", 78],
    ["a hover and a fall", "R.....\n......", 11],
    ["a combo's clear, then its stop time", "RRRR..", 1 + 85 + 45],
  ])("stands still during %s", (_, diagram, resumes) => {
    expect(rising(diagram).when(({ liftClock }) => liftClock > 0)).toBe(resumes);
  });

  test("by the key is a step a frame, to the next whole row, for a point, and cancels stop time", () => {
    const board = rising("X.....");
    Object.assign(board.stack, { stop: 100, lift: 6 });
    expect(board.press(RAISE).when(({ rowsRisen }) => rowsRisen === 1)).toBe(10);
    expect(board.to(20).stack).toMatchObject({ score: 1, stop: 0, lift: 0 });
  });

  test("can be switched off", () => {
    expect(new TestBoard(`${TOWER}X.....`).to(2000, RAISE).stack).toMatchObject({ lift: 0, lost: false });
  });
});

describe("losing", () => {
  test.each([121, 101, 81, 66, 51, 41, 31, 21, 11, 1].map((health, index) => [index + 1, health]))(
    "at level %i takes %i frames at the top",
    (level, health) => expect(rising(`${TOWER}X.....`, level).when(lost)).toBe(health),
  );

  test("health refills when the top row is free", () => {
    const board = rising(`${TOWER}X.....`).to(20).press(swapAt(11, 0));
    expect(board.to(33).stack.health).toBe(51 - 24);
    expect(board.to(34).stack.health).toBe(51);
  });

  test("is not put off by swapping back and forth", () => {
    expect(rising(`${TOWER}XXRG..`).when(lost, swapAt(0, 2))).toBe(51);
  });

  test("is not hastened by the raise key at the top", () => {
    const board = rising(`${TOWER}X.....`);
    board.stack.stop = 30;
    expect(board.when(lost, RAISE)).toBe(30 + 51);
  });

  test("does not come from a tap of the raise key one row short of the top", () => {
    const board = rising(TOWER, 10);
    board.stack.stop = 100;
    expect(board.press(RAISE).to(100).stack).toMatchObject({ lift: 0, lost: false });
  });

  test("does not come from leaving the raise key down", () => {
    const board = rising(filler(9, "X....."), 10).to(100, RAISE);
    expect([board.stack.rowsRisen, isAtTop(board.stack), board.stack.lost]).toEqual([2, false, false]);
  });
});

describe("rewards", () => {
  test.each([
    [3, 0, false, 0],
    [4, 0, false, 45],
    [10, 0, false, 117],
    [3, 2, false, 92],
    [3, 20, false, 224],
    [3, 0, true, 0],
    [8, 0, true, 92],
    [9, 0, true, 104],
    [3, 4, true, 164],
    [3, 5, true, 188],
    [3, 12, true, 188],
  ])("%i panels at link %i (at the top: %s) stop the stack for %i frames", (size, link, atTop, frames) => {
    expect(stopTimeFor(levelOf(5), size, link, atTop)).toBe(frames);
  });

  test("each level has its own stop times", () => {
    const at = (size, link, atTop) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => stopTimeFor(levelOf(level), size, link, atTop));
    expect(at(4, 0, false)).toEqual([60, 56, 52, 48, 45, 42, 39, 36, 33, 30]);
    expect(at(3, 2, false)).toEqual([120, 113, 106, 99, 92, 85, 78, 72, 66, 60]);
    expect(at(3, 2, true)).toEqual([180, 170, 160, 150, 140, 130, 120, 110, 100, 90]);
  });

  test("a new stop time replaces only a smaller one, and is longer at the top", () => {
    const after = (diagram, stop) => {
      const board = rising(diagram);
      board.stack.stop = stop;
      return board.to(50).stack.stop;
    };
    expect([after("RRRR..", 10), after("RRRR..", 200), after(`${TOWER}XRRRR.`, 0)]).toEqual([45, 200, 92]);
  });

  test.each([
    [3, 0, 30],
    [4, 0, 60],
    [11, 0, 250],
    [30, 0, 1630],
    [40, 0, 1730],
    [4, 3, 140],
    [3, 13, 1830],
    [3, 14, 1830],
  ])("%i panels at link %i score %i", (size, link, points) => expect(pointsFor(size, link)).toBe(points));

  test("the score passes 99,999, with links past ×13", () => {
    const board = new TestBoard("..G...\nBBBGG.").to(80);
    Object.assign(board.stack, { score: 99_990, chain: 13 });
    expect(board.to(90).stack).toMatchObject({ score: 101_820, bestChain: 14 });
  });
});
