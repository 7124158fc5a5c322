// Tests puzzles from end to end: reading a file, playing an attempt, winning the match, and the solver.

import { describe, expect, test } from "vitest";
import { Match } from "../../../../kernel/match.ts";
import { seedFromText } from "../../../../kernel/random.ts";
import { COLUMNS, colourOf } from "../engine/cell.ts";
import { pointAt, RESTART, SWAP, UNDO } from "../engine/input.ts";
import { restore, snapshot } from "../engine/stack.ts";
import { step } from "../engine/step.ts";
import rules from "../index.ts";
import { BUILT_IN_SETS } from "./built-in.ts";
import { parsePuzzleFile } from "./file.ts";
import { parseLayout } from "./layout.ts";
import { keyOf, startPuzzle } from "./puzzle.ts";
import { solve } from "./solver.ts";

const read = (text) => parsePuzzleFile(new TextEncoder().encode(text));
const fileOf = (entry) =>
  `{ "Version": 2, "Puzzle Sets": [{ "Set Name": "Été, ]", "Puzzles": [
    { "Puzzle Type": "moves", "Moves": 1, "Stack": "7\n\t707700", }, { "Puzzle Type": "moves", ${entry} },
  ], }] }`;
const start = (stack, moves = 0, type = "moves", more = {}) => startPuzzle({ type, moves, stack, ...more });
const swapAt = (cell) => pointAt(cell) | SWAP;

/** Each input, then every frame until the board is still. */
function play(stack, ...inputs) {
  for (const input of inputs) {
    step(stack, input);
    for (let frame = 0; frame < 2000 && !stack.settled; frame++) step(stack, 0);
  }
  return stack;
}

describe("a puzzle file", () => {
  test("may have trailing commas, and line breaks and tabs in strings", () => {
    expect(read(fileOf('"Stack": "888", "Stop": 60')).value).toEqual([
      {
        name: "Été, ]",
        puzzles: [
          { type: "moves", moves: 1, stack: "7707700", stop: 0, shake: 0 },
          { type: "moves", moves: 0, stack: "888", stop: 60, shake: 0 },
        ],
      },
    ]);
  });

  test.each([
    ['"Stack": "11x1"', { code: "puzzle-sign", sign: "x" }],
    ['"Stack": "0[===0111000"', { code: "puzzle-unclosed", row: 1, column: 2 }],
    ['"Stack": "{==]00111000"', { code: "puzzle-unclosed" }],
    ['"Stack": "111=]0"', { code: "puzzle-stray", column: 4 }],
    [`"Stack": "${"1".repeat(73)}"`, { code: "puzzle-rows", rows: 13 }],
    [`"Stack": "${"[====]".repeat(100)}111"`, { code: "puzzle-too-tall", rows: 101 }],
    ['"Stack": "999"', { code: "puzzle-no-panel" }],
    ['"Stack": "111", "Moves": -1', { code: "puzzle-field", field: "Moves" }],
    ['"Moves": 1', { code: "puzzle-missing", field: "Stack" }],
  ])("with %s reports that puzzle, and keeps the other", (entry, refusal) => {
    expect(read(fileOf(entry)).value).toMatchObject([
      { puzzles: [{ stack: "7707700" }], notes: [{ number: 2, error: { ...refusal, set: "Été, ]", number: 2 } }] },
    ]);
  });

  test("gives blocks their places, side by side or on two rows", () => {
    expect(parseLayout("[=={== ==]==} 12[]00").value.blocks).toEqual([
      { row: 1, column: 0, width: 3, height: 2 },
      { row: 1, column: 3, width: 3, height: 2, steel: true },
      { row: 0, column: 2, width: 2, height: 1 },
    ]);
  });
});

describe("an attempt", () => {
  test("ends with its last swap, and undo and restart bring the board back", () => {
    const stack = start("101010", 2);
    const first = [...stack.cells];
    expect(play(stack, swapAt(4), swapAt(2), swapAt(0)).trial).toMatchObject({ verdict: "out-of-swaps", swaps: 2 });
    expect(play(stack, UNDO).trial).toMatchObject({ verdict: "open", swaps: 1 });
    expect([...play(stack, swapAt(0), RESTART).cells]).toEqual(first);
    expect(play(stack, swapAt(0), swapAt(3), UNDO).trial).toMatchObject({ verdict: "solved", swaps: 2, tried: 5 });
  });

  test("at a chain fails with a second clear that is no link", () => {
    expect(play(start("112122", 0, "chain"), swapAt(2)).trial.verdict).toBe("solved");
    expect(play(start("200000110122", 0, "chain"), swapAt(2)).trial.verdict).toBe("chain-broken");
    const hurried = start("292200191199", 0, "chain");
    step(hurried, swapAt(6));
    expect(play(hurried, swapAt(0)).trial.verdict).toBe("chain-broken");
  });

  test("at blocks rises from the first swap, once its stop time is over", () => {
    const stack = start("[====]121212", 0, "clear", { stop: 100 });
    const liftAfter = (frames) => {
      for (let frame = 0; frame < frames; frame++) step(stack, 0);
      return stack.lift;
    };
    expect(liftAfter(200)).toBe(0);
    step(stack, swapAt(0));
    expect(liftAfter(90)).toBe(0);
    expect(liftAfter(90)).toBeGreaterThan(0);
  });

  test.each([
    ["[====]", "solved"],
    ["{====}", "open"],
  ])("that breaks the block under %s is %s", (above, verdict) => {
    expect(play(start(`${above}[====]110123`, 0, "clear"), swapAt(2)).trial.verdict).toBe(verdict);
  });
});

describe("a match", () => {
  const open = (options) =>
    Match.start(rules, { game: "panels", options, players: [{ name: "" }], seed: seedFromText("a") });
  const puzzle = { type: "moves", moves: 1, stack: "101100" };

  test("is won by solving its puzzle, and counts the swaps taken back", () => {
    const match = open({ mode: "puzzle", puzzle }).value;
    match.play(0, { from: 180, to: 220, changes: [[190, swapAt(3)]] }, 0);
    expect(match.outcome).toBeUndefined();
    match.play(
      0,
      {
        from: 220,
        to: 400,
        changes: [
          [221, UNDO],
          [230, swapAt(0)],
        ],
      },
      0,
    );
    expect(match.outcome).toEqual({ winners: [0], reason: "solved" });
    expect(rules.stats(match.state).swaps).toEqual([2]);
  });

  test.each([{ mode: "puzzle" }, { puzzle }, { mode: "puzzle", puzzle: { ...puzzle, stack: "1[1" } }])(
    "refuses %j",
    (options) => {
      expect(open(options).error.code).toBe("puzzle-unplayable");
    },
  );
});

describe("the solver", () => {
  const builtIn = BUILT_IN_SETS.flatMap(({ name, puzzles }) =>
    puzzles.map((puzzle, index) => [name, index + 1, puzzle]),
  );

  test("has at least sixty different puzzles of the game's own to solve", () => {
    expect(new Set(builtIn.map(([, , puzzle]) => keyOf(puzzle))).size).toBeGreaterThanOrEqual(60);
  });

  test.each(builtIn)("solves %s %i in its number of swaps, and no fewer", (_, __, puzzle) => {
    const { swaps } = solve(startPuzzle(puzzle));
    expect(swaps).toHaveLength(puzzle.moves);
    expect(play(startPuzzle(puzzle), ...swaps.map(swapAt)).trial.verdict).toBe("solved");
  });

  test.each(builtIn.filter(([, , { moves }]) => moves === 3).filter((_, index) => index % 4 === 0))(
    "prunes no shorter way out of %s %i",
    (_, __, puzzle) => {
      const solvable = (stack, left) =>
        stack.trial.verdict === "solved" ||
        (left > 0 &&
          stack.cells.some(
            (cell, at) =>
              at % COLUMNS < COLUMNS - 1 &&
              colourOf(cell) !== colourOf(stack.cells[at + 1]) &&
              solvable(play(restore(snapshot(stack)), swapAt(at)), left - 1),
          ));
      expect(solvable(startPuzzle(puzzle), 2)).toBe(false);
    },
  );

  test("tells a puzzle with no solution from one that it gave up", () => {
    expect(solve(start("110000"))).toEqual({ gaveUp: false });
    expect(solve(start("100101", 1))).toEqual({ gaveUp: false });
    expect(solve(start("100101"), 3)).toEqual({ gaveUp: true });
  });
});
