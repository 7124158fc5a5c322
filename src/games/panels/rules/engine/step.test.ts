// Tests the engine frame by frame: swaps, the cursor, falls, clears and chains.

import { describe, expect, test } from "vitest";
import { swapAt, TestBoard } from "../../testing/test-board.ts";
import { CHAIN_FLAG, CLEARING, FALLING, HOVERING, RESTING, rankOf, SWAPPING } from "./cell.ts";
import { parseStack } from "./diagram.ts";
import { DOWN, LEFT, RIGHT, SWAP, UP } from "./input.ts";

// Unless a test says otherwise, the level is 5: hover 9, and 77 frames to clear three.

describe("a swap", () => {
  test("takes 4 frames", () => {
    const board = new TestBoard("R R G R . .").press(swapAt(0, 2));
    expect(board.to(4).phase(0, 2)).toBe(SWAPPING);
    expect(board.to(5).matches).toEqual([{ at: 5, size: 3, link: 0 }]);
  });

  test("is not lost on the frame after another", () => {
    expect(new TestBoard("R G B . . .").press(swapAt(0, 0)).press(swapAt(0, 1)).rows).toEqual(["GBR..."]);
    expect(new TestBoard("R G B . . .").press(swapAt(0, 0)).press(SWAP).rows).toEqual(["RGB..."]);
  });

  test("catches a falling panel", () => {
    const board = new TestBoard("R.....\n......\n......\n......").to(10);
    expect(board.phase(2, 0)).toBe(FALLING);
    expect(board.press(swapAt(1, 0)).rows).toEqual([".R....", "......"]);
  });

  test.each([
    ["a clearing panel", "RRRG..", 0, 2],
    ["a hovering panel", "R.....\n......", 1, 0],
    ["a cell under a hovering panel", "R.....\n.G....", 0, 0],
    ["a garbage block", "###G..", 0, 2],
  ])("cannot move %s", (_, diagram, row, column) => {
    expect(new TestBoard(diagram).press(swapAt(row, column)).rows).toEqual(diagram.split("\n"));
  });

  test("goes on during a clear", () => {
    expect(new TestBoard("RRRGB.").to(10).press(swapAt(0, 3)).rows).toEqual(["RRRBG."]);
  });
});

describe("the cursor", () => {
  test("moves at once, then repeats after 12 frames, every 3", () => {
    const board = new TestBoard("......");
    const start = board.stack.cursor;
    expect([1, 2, 3].map((rows) => board.when(({ cursor }) => cursor === start + 6 * rows, UP))).toEqual([1, 13, 16]);
  });

  test("stays on the board", () => {
    const board = new TestBoard("......");
    const ends = [UP, RIGHT, DOWN, LEFT].map((key) => board.to(board.now + 60, key).stack.cursor);
    expect(ends).toEqual([68, 70, 4, 0]);
  });
});

describe("a fall", () => {
  test.each([12, 12, 11, 10, 9, 6, 5, 4, 6, 6].map((hover, index) => [index + 1, hover]))(
    "at level %i follows a hover of %i frames, with the panels above, at a row a frame",
    (level, hover) => {
      const board = new TestBoard("G.....\nR.....\n......\n......", { level }).to(hover);
      expect([board.phase(2, 0), board.phase(3, 0)]).toEqual([HOVERING, HOVERING]);
      expect(board.press().rows).toEqual(["G.....", "R.....", "......"]);
      expect(board.press().rows).toEqual(["G.....", "R....."]);
      expect(board.press().phase(1, 0)).toBe(RESTING);
    },
  );

  test("onto a hovering panel hovers with it", () => {
    const board = new TestBoard("G.....\n......\n.R....\n.X....").to(3).press(swapAt(1, 0));
    expect(board.to(16).rows).toEqual(["G.....", "R.....", ".X...."]);
    expect(board.phase(2, 0)).toBe(HOVERING);
    expect(board.to(17).rows).toEqual(["G.....", "RX...."]);
  });

  test("past two of its colour is no match", () => {
    expect(new TestBoard("R.....\n.RR...\n.XX...").to(60).matches).toEqual([]);
  });
});

describe("a clear", () => {
  test.each([91, 89, 83, 82, 77, 74, 71, 65, 62, 59].map((frames, index) => [index + 1, frames]))(
    "of three at level %i takes %i frames",
    (level, frames) => {
      const board = new TestBoard("RRR...", { level });
      expect(board.to(frames).rows).toEqual(["RRR..."]);
      expect(board.press().rows).toEqual([]);
    },
  );

  test("takes all of one frame's matches, and pops them from the top left", () => {
    const board = new TestBoard("G.....\nG.....\nGRRR..").press();
    expect(board.matches).toEqual([{ at: 1, size: 6, link: 0 }]);
    expect([12, 6, 0, 1, 2, 3].map((index) => rankOf(board.stack.cells[index]))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(board.to(101).phase(2, 0)).toBe(CLEARING);
    expect(board.to(102).pops).toEqual([62, 70, 78, 86, 94, 102]);
    expect(board.rows).toEqual([]);
  });

  test("counts the corner of an L once, and never wraps round a row", () => {
    expect(new TestBoard("R.....\nR.....\nRRR...").press().matches[0].size).toBe(5);
    expect(new TestBoard("R.....\nXXXXRR").press().matches).toEqual([]);
  });
});

describe("a chain", () => {
  const TWO = `
    . . . G . .
    B . B B G G`;

  test("goes on when a panel falls into a match, and ends with its last flag", () => {
    const board = new TestBoard(TWO).press(swapAt(0, 0)).to(300);
    expect(board.matches).toEqual([
      { at: 5, size: 3, link: 0 },
      { at: 5 + 77 + 9 + 1, size: 3, link: 2 },
    ]);
    expect(board.chains).toEqual([{ at: 92 + 77, length: 2 }]);
    expect(board.stack).toMatchObject({ score: 110, bestChain: 2, chain: 0 });
  });

  test("does not count an unrelated match made meanwhile", () => {
    const board = new TestBoard("YYXY..\nXXXX.G\nXXXXXB\nXXXXXB\nXXXGGB");
    board.to(90).press(swapAt(4, 2));
    expect(board.to(100).matches.map(({ link }) => link)).toEqual([0, 2, 0]);
  });

  test("does not start from a fall that a swap caused", () => {
    expect(new TestBoard("...R..\nRR.X..").press(swapAt(1, 2)).to(30).matches).toEqual([{ at: 15, size: 3, link: 0 }]);
  });

  test("loses a flag when its panel rests unmatched", () => {
    const board = new TestBoard("..G...\nBBB.GG").to(87);
    expect(board.stack.cells[2] & CHAIN_FLAG).toBe(CHAIN_FLAG);
    expect(board.press(swapAt(0, 2)).to(99).matches[1]).toEqual({ at: 92, size: 3, link: 0 });
  });

  test("keeps a flag through a swap", () => {
    const board = new TestBoard("..G...\nBBB.GG").to(86).press(swapAt(0, 2));
    expect(board.to(99).matches[1]).toEqual({ at: 91, size: 3, link: 2 });
  });

  test("keeps a flag over a swapping panel", () => {
    const board = new TestBoard("..G...\nBBB...\nXXYP..").to(86).press(swapAt(0, 2));
    expect(board.to(90).phase(1, 2)).toBe(RESTING);
    expect(board.stack.cells[8] & CHAIN_FLAG).toBe(CHAIN_FLAG);
    expect(board.to(91).stack.cells[8] & CHAIN_FLAG).toBe(0);
  });

  test.each([
    [74, [{ at: 78, size: 3, link: 2 }]],
    [75, []],
  ])("lets a panel match in the frame when it starts to hover, and no later (swap at %i)", (frame, matches) => {
    const board = new TestBoard(".GG.G.\nBBBXXX").to(frame - 1).press(swapAt(1, 3));
    expect(board.to(200).matches.slice(1)).toEqual(matches);
  });
});

test("a diagram with a short row or an unknown character is refused", () => {
  expect(() => parseStack("RRG")).toThrow('"RRG" is not a row of 6 cells');
  expect(() => parseStack("RRG..?")).toThrow("is not a row");
});
