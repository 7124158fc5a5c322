import { describe, expect, test } from "vitest";
import { Bench, swapAt } from "../../testing/bench.ts";
import { CLEARING, FALLING, FLAG, HOVERING, RESTING, rankOf, SWAPPING } from "./cell.ts";
import { parseStack } from "./diagram.ts";
import { DOWN, LEFT, RIGHT, SWAP, UP } from "./input.ts";

// Unless a test says otherwise, the level is 5: hover 9, and 77 frames to clear three.

describe("a swap", () => {
  test("takes 4 frames", () => {
    const bench = new Bench("R R G R . .").press(swapAt(0, 2));
    expect(bench.to(4).phase(0, 2)).toBe(SWAPPING);
    expect(bench.to(5).matches).toEqual([{ at: 5, size: 3, link: 0 }]);
  });

  test("is not lost on the frame after another", () => {
    expect(new Bench("R G B . . .").press(swapAt(0, 0)).press(swapAt(0, 1)).rows).toEqual(["GBR..."]);
    expect(new Bench("R G B . . .").press(swapAt(0, 0)).press(SWAP).rows).toEqual(["RGB..."]);
  });

  test("catches a falling panel", () => {
    const bench = new Bench("R.....\n......\n......\n......").to(10);
    expect(bench.phase(2, 0)).toBe(FALLING);
    expect(bench.press(swapAt(1, 0)).rows).toEqual([".R....", "......"]);
  });

  test.each([
    ["a clearing panel", "RRRG..", 0, 2],
    ["a hovering panel", "R.....\n......", 1, 0],
    ["a cell under a hovering panel", "R.....\n.G....", 0, 0],
    ["a bad block", "###G..", 0, 2],
  ])("cannot move %s", (_, diagram, row, column) => {
    expect(new Bench(diagram).press(swapAt(row, column)).rows).toEqual(diagram.split("\n"));
  });

  test("goes on during a clear", () => {
    expect(new Bench("RRRGB.").to(10).press(swapAt(0, 3)).rows).toEqual(["RRRBG."]);
  });
});

describe("the cursor", () => {
  test("moves at once, then repeats after 12 frames, every 3", () => {
    const bench = new Bench("......");
    const start = bench.stack.cursor;
    expect([1, 2, 3].map((rows) => bench.when(({ cursor }) => cursor === start + 6 * rows, UP))).toEqual([1, 13, 16]);
  });

  test("stays on the board", () => {
    const bench = new Bench("......");
    const ends = [UP, RIGHT, DOWN, LEFT].map((key) => bench.to(bench.now + 60, key).stack.cursor);
    expect(ends).toEqual([68, 70, 4, 0]);
  });
});

describe("a fall", () => {
  test.each([12, 12, 11, 10, 9, 6, 5, 4, 6, 6].map((hover, index) => [index + 1, hover]))(
    "at level %i follows a hover of %i frames, with the panels above, at a row a frame",
    (level, hover) => {
      const bench = new Bench("G.....\nR.....\n......\n......", { level }).to(hover);
      expect([bench.phase(2, 0), bench.phase(3, 0)]).toEqual([HOVERING, HOVERING]);
      expect(bench.press().rows).toEqual(["G.....", "R.....", "......"]);
      expect(bench.press().rows).toEqual(["G.....", "R....."]);
      expect(bench.press().phase(1, 0)).toBe(RESTING);
    },
  );

  test("onto a hovering panel hovers with it", () => {
    const bench = new Bench("G.....\n......\n.R....\n.X....").to(3).press(swapAt(1, 0));
    expect(bench.to(16).rows).toEqual(["G.....", "R.....", ".X...."]);
    expect(bench.phase(2, 0)).toBe(HOVERING);
    expect(bench.to(17).rows).toEqual(["G.....", "RX...."]);
  });

  test("past two of its colour is no match", () => {
    expect(new Bench("R.....\n.RR...\n.XX...").to(60).matches).toEqual([]);
  });
});

describe("a clear", () => {
  test.each([91, 89, 83, 82, 77, 74, 71, 65, 62, 59].map((frames, index) => [index + 1, frames]))(
    "of three at level %i takes %i frames",
    (level, frames) => {
      const bench = new Bench("RRR...", { level });
      expect(bench.to(frames).rows).toEqual(["RRR..."]);
      expect(bench.press().rows).toEqual([]);
    },
  );

  test("takes all of one frame's matches, and pops them from the top left", () => {
    const bench = new Bench("G.....\nG.....\nGRRR..").press();
    expect(bench.matches).toEqual([{ at: 1, size: 6, link: 0 }]);
    expect([12, 6, 0, 1, 2, 3].map((index) => rankOf(bench.stack.cells[index]))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(bench.to(101).phase(2, 0)).toBe(CLEARING);
    expect(bench.to(102).pops).toEqual([62, 70, 78, 86, 94, 102]);
    expect(bench.rows).toEqual([]);
  });

  test("counts the corner of an L once, and never wraps round a row", () => {
    expect(new Bench("R.....\nR.....\nRRR...").press().matches[0].size).toBe(5);
    expect(new Bench("R.....\nXXXXRR").press().matches).toEqual([]);
  });
});

describe("a chain", () => {
  const TWO = `
    . . . G . .
    B . B B G G`;

  test("goes on when a panel falls into a match, and ends with its last flag", () => {
    const bench = new Bench(TWO).press(swapAt(0, 0)).to(300);
    expect(bench.matches).toEqual([
      { at: 5, size: 3, link: 0 },
      { at: 5 + 77 + 9 + 1, size: 3, link: 2 },
    ]);
    expect(bench.chains).toEqual([{ at: 92 + 77, length: 2 }]);
    expect(bench.stack).toMatchObject({ score: 110, bestChain: 2, chain: 0 });
  });

  test("does not count an unrelated match made meanwhile", () => {
    const bench = new Bench("YYXY..\nXXXX.G\nXXXXXB\nXXXXXB\nXXXGGB");
    bench.to(90).press(swapAt(4, 2));
    expect(bench.to(100).matches.map(({ link }) => link)).toEqual([0, 2, 0]);
  });

  test("does not start from a fall that a swap caused", () => {
    expect(new Bench("...R..\nRR.X..").press(swapAt(1, 2)).to(30).matches).toEqual([{ at: 15, size: 3, link: 0 }]);
  });

  test("loses a flag when its panel rests unmatched", () => {
    const bench = new Bench("..G...\nBBB.GG").to(87);
    expect(bench.stack.cells[2] & FLAG).toBe(FLAG);
    expect(bench.press(swapAt(0, 2)).to(99).matches[1]).toEqual({ at: 92, size: 3, link: 0 });
  });

  test("keeps a flag through a swap", () => {
    const bench = new Bench("..G...\nBBB.GG").to(86).press(swapAt(0, 2));
    expect(bench.to(99).matches[1]).toEqual({ at: 91, size: 3, link: 2 });
  });

  test("keeps a flag over a swapping panel", () => {
    const bench = new Bench("..G...\nBBB...\nXXYP..").to(86).press(swapAt(0, 2));
    expect(bench.to(90).phase(1, 2)).toBe(RESTING);
    expect(bench.stack.cells[8] & FLAG).toBe(FLAG);
    expect(bench.to(91).stack.cells[8] & FLAG).toBe(0);
  });

  test.each([
    [74, [{ at: 78, size: 3, link: 2 }]],
    [75, []],
  ])("lets a panel match in the frame when it starts to hover, and no later (swap at %i)", (frame, matches) => {
    const bench = new Bench(".GG.G.\nBBBXXX").to(frame - 1).press(swapAt(1, 3));
    expect(bench.to(200).matches.slice(1)).toEqual(matches);
  });
});

test("a diagram with a short row or an unknown sign is refused", () => {
  expect(() => parseStack("RRG")).toThrow('"RRG" is not a row of 6 cells');
  expect(() => parseStack("RRG..?")).toThrow("is not a row");
});
