// Tests what version 2 of the rules changed in puzzles, and that version 1 still plays as it did.

import { describe, expect, test } from "vitest";
import { categoryKey } from "../../../../kernel/score.ts";
import { formatRows } from "../engine/diagram.ts";
import { LEFT, pointAt, RAISE, RESTART, SWAP, UNDO } from "../engine/input.ts";
import { COUNTDOWN } from "../engine/levels.ts";
import { framesPlayed } from "../engine/stack.ts";
import { step } from "../engine/step.ts";
import { BUILT_IN_SETS } from "./built-in.ts";
import { puzzleScoring } from "./mode.ts";
import { startPuzzle } from "./puzzle.ts";
import { solve } from "./solver.ts";

const start = (type, stack, more = {}) => startPuzzle({ type, moves: 0, stack: stack.replaceAll(" ", ""), ...more });
const swapAt = (cell) => pointAt(cell) | SWAP;
const lowest = (stack, rows) => formatRows(stack).slice(-rows).join("/").replaceAll(" ", "");

/** One input, then `frames` frames with none. */
function play(stack, input, frames = 600) {
  step(stack, input);
  for (let frame = 0; frame < frames; frame++) step(stack, 0);
  return stack;
}

describe("a broken block", () => {
  const puzzle = { type: "moves", moves: 1, stack: "[=]000220200" };

  test("leaves stones, which may stay", () => {
    const stack = play(startPuzzle(puzzle), swapAt(2));
    expect([lowest(stack, 1), stack.trial.verdict]).toEqual(["XXX...", "solved"]);
  });

  test("still leaves panels under version 1", () => {
    const stack = play(startPuzzle(puzzle, 1), swapAt(2));
    expect([lowest(stack, 1), stack.trial.verdict]).toEqual(["YGG...", "out-of-swaps"]);
  });

  test("takes its colours from the buffer by column, the lowest row first", () => {
    const stack = start("moves", "[==]00 99[==] 119199", { garbageBuffer: "123456120" });
    expect(lowest(play(stack, swapAt(2)), 3)).toBe("...X../RG.YPC/XXBXXX");
  });
});

test.each([
  [1, "chain-broken"],
  [2, "solved"],
])("under version %i, a match that is no link, made while a chain runs, ends as %s", (version, verdict) => {
  const stack = startPuzzle({ type: "chain", moves: 0, stack: "002000111229393399" }, version);
  expect(play(play(stack, 0, 10), swapAt(0)).trial.verdict).toBe(verdict);
});

describe("blocks above the board", () => {
  test("fall into it, one on another", () => {
    const stack = play(start("moves", `[=]000 000000 0[===] ${"000000".repeat(14)} 120000`), 0);
    expect(lowest(stack, 4)).toBe("....../###.../.#####/RG....");
  });

  test("need not be broken while they are out of sight", () => {
    const stack = start("clear", `${"[====]".repeat(14)} 220299`);
    expect(play(stack, swapAt(2), 10).trial.verdict).toBe("solved");
  });

  test("do not solve a puzzle by being out of sight", () => {
    expect(play(start("clear", `[====] ${"000000".repeat(14)} 120000`), 0).trial.verdict).toBe("open");
  });
});

describe("the start", () => {
  const clearing = (startTiming, more = {}) => start("chain", "000050 055222", { startTiming, ...more });

  test.each([
    ["immediately", 3, 3],
    ["firstInput", 0, 3],
    ["firstSwap", 0, 0],
  ])("%s has %i panels cleared at first, and %i after a key", (timing, atFirst, afterKey) => {
    const stack = clearing(timing);
    expect([play(stack, 0).cleared, play(stack, LEFT).cleared]).toEqual([atFirst, afterKey]);
  });

  test("by countdown holds the board, and is counted again after a restart without a swap", () => {
    const stack = clearing("countdown", { cursor: { row: 2, column: 4 } });
    expect(play(stack, SWAP, COUNTDOWN - 1)).toMatchObject({ cleared: 0, trial: { swaps: 0 } });
    expect(play(stack, LEFT).trial.verdict).toBe("chain-broken");
    expect(play(stack, RESTART, COUNTDOWN)).toMatchObject({ cleared: 0, cursor: 9, trial: { verdict: "open" } });
    expect(play(play(stack, 0, 30), SWAP).trial.verdict).toBe("solved");
  });

  test("is frozen again when the first swap is undone", () => {
    const stack = play(clearing("firstSwap"), swapAt(0));
    expect(lowest(play(stack, UNDO), 2)).toBe("....P./.PPGGG");
  });

  test("of a clear puzzle grants its stop time once, then rows rise from the buffer and stones after it", () => {
    const stack = start("clear", "[====] 121212", { startTiming: "immediately", stop: 100, panelBuffer: "34343455" });
    expect(play(play(stack, 0, 49), swapAt(0), 0).stop).toBe(49);
    while (stack.rowsRisen < 3) step(stack, RAISE);
    expect(lowest(stack, 3)).toBe("BYBYBY/PPXXXX/XXXXXX");
  });
});

describe("the solver", () => {
  test.each([
    ["chain", "000050 055222", { startTiming: "countdown" }],
    ["chain", "000050 055222", { startTiming: "firstInput", moves: 1 }],
    ["chain", "500000 220255", { moves: 4 }],
  ])("gives a solution that replays for the %s puzzle %s with %j", (type, text, more) => {
    const stack = start(type, text, more);
    const { swaps, frames } = solve(stack, 200_000);
    for (const [index, cell] of swaps.entries()) {
      while (frames && (stack.frame < COUNTDOWN || framesPlayed(stack) < frames[index] - 1)) step(stack, pointAt(0));
      play(stack, swapAt(cell), frames ? 0 : 600);
    }
    expect(play(stack, 0).trial.verdict).toBe("solved");
  });

  test("finds no solution only after it has tried every frame", () => {
    expect(solve(start("chain", "110122 999992", { moves: 1 }))).toEqual({ gaveUp: false });
    expect(solve(start("chain", "000050 055222", { startTiming: "countdown" }), 10)).toEqual({ gaveUp: true });
  });

  test("does not rule out a clear puzzle, whose rising rows it does not search", () => {
    expect(solve(start("clear", "[====] 110000", { moves: 1, panelBuffer: "991999" }))).toEqual({ gaveUp: true });
  });
});

test("each puzzle from a file has its own score category, and the game's own keep theirs", () => {
  const categoryOf = (puzzle) => categoryKey(puzzleScoring(puzzle).mode);
  const puzzle = { type: "moves", moves: 1, stack: "707700" };
  const others = [{ stack: "770700" }, { moves: 2 }, { startTiming: "countdown" }, { garbageBuffer: "1" }];
  expect(new Set([{}, ...others].map((other) => categoryOf({ ...puzzle, ...other }))).size).toBe(5);
  expect(categoryOf({ ...puzzle, stop: 0 })).toBe(categoryOf(puzzle));
  expect(categoryOf(BUILT_IN_SETS[0].puzzles[0])).toBe("kind=puzzle,puzzle=1");
});
