// Tests how garbage blocks are sent, dropped and broken.

import { describe, expect, test } from "vitest";
import { filler, TestBoard } from "../../testing/test-board.ts";
import { CHAIN_FLAG, colourOf, HOVERING } from "./cell.ts";
import { closeChainGarbage, queueGarbage } from "./garbage-queue.ts";
import { RAISE } from "./input.ts";
import { garbageWidthsFor, shakeFor } from "./rewards.ts";
import { nextRow } from "./row-generator.ts";

const sizes = (garbage) => garbage.map(({ width, height }) => `${width}x${height}`);
const dropped = ({ blocks }) => blocks.length > 0;

describe("sending", () => {
  test("each combo has its widths", () => {
    const combos = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 19, 20, 26, 27, 50];
    expect(combos.map((size) => garbageWidthsFor(size).join("")).join(" ")).toBe(
      " 3 4 5 6 34 44 55 56 66 666 6666 6666 666666 666666 66666666 66666666",
    );
  });

  test("a block leaves 91 frames after it was earned, and can drop 60 later", () => {
    const board = new TestBoard("RRRR..");
    expect(board.when(() => board.opponent.inbox.length > 0)).toBe(1 + 91);
    expect(board.opponent.inbox).toMatchObject([{ width: 3, height: 1, due: board.start + 92 + 60 }]);
    expect(new TestBoard("......").receive(3, 1, 152).when(dropped)).toBe(152);
  });

  test("a chain sends one block, 91 frames after its last link", () => {
    const board = new TestBoard("..Y...\nYYG...\nBBBGGX");
    expect(board.when(() => board.opponent.inbox.length > 0)).toBe(175 + 91);
    expect(board.matches.map(({ at, link }) => [at, link])).toEqual([
      [1, 0],
      [88, 2],
      [175, 3],
    ]);
    expect(sizes(board.opponent.inbox)).toEqual(["6x2"]);
  });

  test("a chain's block waits for the chain to end", () => {
    const board = new TestBoard("..G...\nBBBGG.", { level: 1 });
    board.stack.cells[9] = 4;
    const left = board.when(() => board.opponent.inbox.length > 0);
    expect([board.matches[1].at, left]).toEqual([105, 105 + 91 + 12 + 1]);
    expect(board.chains).toEqual([{ at: left, length: 2 }]);
  });

  test("a new link enlarges its own chain's block, and no other", () => {
    const { stack } = new TestBoard("......");
    queueGarbage(stack, 3, 2);
    closeChainGarbage(stack);
    queueGarbage(stack, 3, 2);
    queueGarbage(stack, 7, 0);
    queueGarbage(stack, 3, 3);
    expect(sizes(stack.outbox)).toEqual(["6x1", "6x1", "6x2"]);
    expect(stack.outbox.map(({ growing }) => growing)).toEqual([false, false, true]);
  });
});

describe("dropping", () => {
  test("a block falls a row a frame, whole, and stops on any one cell", () => {
    const board = new TestBoard("..X...").receive(3, 1).to(13);
    expect(board.rows).toEqual(["###...", "..X..."]);
    expect(board.landings).toEqual([13]);
  });

  test("one at a time, narrow ones in turn", () => {
    const board = new TestBoard("......");
    for (let count = 0; count < 4; count++) board.receive(4, 1);
    expect(board.when(({ blocks }) => blocks.length === 2)).toBe(14);
    expect(board.to(100).rows).toEqual(["####..", "..####", ".####.", "####.."]);
  });

  test("a flat block waits for a clear, a tall one only for falling blocks, and both for the top row", () => {
    expect(new TestBoard("RRR...").receive(6, 1).when(dropped)).toBe(78);
    expect(new TestBoard("RRR...").receive(6, 2).when(dropped)).toBe(1);
    expect(
      new TestBoard("......")
        .receive(6, 2)
        .receive(6, 2)
        .when(({ blocks }) => blocks.length === 2),
    ).toBe(14);
    expect(new TestBoard(filler(12, "X.....")).receive(6, 2).to(200).stack.blocks).toEqual([]);
  });

  test("a block that loses its support falls without hovering, or shaking again", () => {
    const board = new TestBoard("###...\n......").press();
    expect(board.rows).toEqual(["###..."]);
    expect(board.to(3).stack.shake).toBe(0);
  });

  test("the shake grows with the block", () => {
    expect([3, 4, 5, 6, 11, 12, 23, 24].map(shakeFor)).toEqual([18, 18, 24, 42, 42, 66, 66, 76]);
  });

  test("nobody loses during a shake", () => {
    const board = new TestBoard(filler(11, "X....."), { level: 10, rises: true }).receive(6, 20);
    expect(board.when(({ lost }) => lost)).toBe(board.landings[0] + 76);
  });
});

describe("breaking", () => {
  test("spreads to blocks that touch, but not by a corner, and takes its time", () => {
    const board = new TestBoard(`
      . . . c c c
      b b b . . X
      a a a . . X
      R R R X X X`).press();
    expect(board.stack.blocks.map(({ breaking }) => breaking)).toEqual([125, 125, 0]);
  });

  test("starts from the side too", () => {
    expect(new TestBoard("RRR###").press().stack.blocks[0].breaking).toBe(38 + 15 + 8 * 6);
  });

  test("frees the bottom row as flagged panels that hover, and leaves the rest a block", () => {
    const board = new TestBoard("######\n######\nRRRXXX");
    const { rows } = board.stack;
    const freed = 1 + 38 + 15 + 8 * 15;
    expect(board.to(freed - 1).rows).toEqual(["######", "######", "...XXX"]);
    expect(board.to(freed).rows).toEqual(["######", expect.stringMatching(/^[RGBYP]{6}$/), "...XXX"]);
    expect(board.stack.cells.slice(6, 12).every((cell) => cell & CHAIN_FLAG)).toBe(true);
    expect(board.to(freed + 20).phase(1, 0)).toBe(HOVERING);
    expect(board.to(freed + 21).rows[2]).toMatch(/^[RGBYP]{3}XXX$/);
    expect(board.stack.rows).toBe(rows);
  });

  test("counts only the cells in view", () => {
    const board = new TestBoard(`RR.R..\n${filler(9)}`).receive(6, 5).to(10);
    board.stack.cells[56] = 1;
    board.stack.settled = false;
    expect(board.press().stack.blocks[0].breaking).toBe(38 + 15 + 8 * (4 + 12));
  });
});

test("a tall block passes a flat one that waits for a clear", () => {
  const { stack } = new TestBoard("RRR...").receive(3, 1).receive(6, 2).press();
  expect([sizes(stack.blocks), sizes(stack.inbox)]).toEqual([["6x2"], ["3x1"]]);
});

test("blocks broken side by side share one new row, with no match across their seam", () => {
  const board = new TestBoard("aaabbb\nRRRXXX");
  const { row } = nextRow(board.stack.freed, 5);
  board.when(({ blocks }) => blocks.length === 0);
  expect([...board.stack.cells.slice(6, 12)].map(colourOf)).toEqual(row);
});

test("a block that falls past the top row earns no danger time, and cancels no raise", () => {
  const combo = new TestBoard("..R...\nRR.R..", { rises: true }).receive(6, 4, 9).to(13);
  expect(combo.stack.stop).toBe(45);
  const raised = new TestBoard("X.....", { rises: true }).receive(6, 2, 5).press(RAISE);
  expect(raised.to(120).stack).toMatchObject({ rowsRisen: 1, score: 1 });
});

test("a chain lasts while a block is breaking", () => {
  const board = new TestBoard("######\nRRRXXX").press();
  board.stack.chain = 2;
  expect(board.to(125).chains).toEqual([]);
  expect(board.to(400).chains).toHaveLength(1);
});

test.each([41, 36, 31, 26, 21, 16, 13, 10, 7, 4].map((frames, index) => [index + 1, frames]))(
  "at level %i, freed panels hover for %i frames",
  (level, frames) => {
    const board = new TestBoard("###...\nRRRXXX", { level });
    const freed = board.when(({ blocks }) => blocks.length === 0);
    expect(board.when(({ cells }) => cells[0] !== 0) - freed).toBe(frames);
  },
);
