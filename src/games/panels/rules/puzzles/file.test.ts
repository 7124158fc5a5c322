// Tests the reading of Panel Attack's puzzle files, in each version of the format.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parsePuzzleFile } from "./file.ts";
import { entriesOf } from "./puzzle-set.ts";
import { solvePuzzle } from "./solver.ts";

const read = (text) => parsePuzzleFile(new TextEncoder().encode(text));
const sample = (name) => parsePuzzleFile(readFileSync(new URL(`../../testing/puzzle-files/${name}`, import.meta.url)));
const readSets = (sets, Version = 3) => read(JSON.stringify({ Version, "Puzzle Sets": sets }));
const readOne = (fields, version = 3) =>
  entriesOf(readSets([{ "Set Name": "A", Puzzles: [{ Stack: "[=]000220200", ...fields }] }], version).value[0])[0];
const GOOD = { Moves: 1, Stack: "220200" };

test.each([
  ["puzzle-moves-with-block.json", "Block over a line", [{ swaps: [[1, 3]], gaveUp: false }]],
  ["puzzle-swap-during-clear.json", "Move while it clears", [{ swaps: [[2, 4]], gaveUp: false, frames: [1] }]],
  ["puzzle-13-rows.json", "Tall block", [{ swaps: [[1, 3]], gaveUp: false }]],
  ["puzzle-version-1.txt", "Old pack", Array(2).fill({ swaps: [[1, 3]], gaveUp: false })],
  ["puzzle-version-3.json", "Inner", [{ swaps: [[1, 3]], gaveUp: false }]],
])("%s is read and solved", (file, name, solutions) => {
  const sets = sample(file).value;
  expect(sets.map((set) => [set.name, set.notes])).toEqual([[name, undefined]]);
  expect(sets[0].puzzles.map(solvePuzzle)).toEqual(solutions);
});

describe("a puzzle's fields", () => {
  test("are all carried over from version 3", () => {
    const fields = {
      "Puzzle Type": "clear",
      Moves: "2",
      StartTiming: "countdown",
      CursorStartLeft: { Row: 2, Column: 5 },
      PanelBuffer: "123456\n 12",
      GarbagePanelBuffer: "995999",
      "Help Description": "Look left",
      Solution: "A9",
    };
    expect(readOne(fields)).toEqual({
      number: 1,
      help: "Look left",
      puzzle: {
        ...{ type: "clear", moves: 2, stack: "[=]000220200", stop: 0, shake: 0, startTiming: "countdown" },
        ...{ cursor: { row: 2, column: 5 }, panelBuffer: "12345612", garbageBuffer: "995999" },
      },
    });
  });

  test.each([
    [3, {}, "moves", undefined],
    [3, { "Puzzle Type": "chain" }, "chain", "firstSwap"],
    [3, { "Puzzle Type": "clear", CursorStartLeft: { Row: 1, Column: 1 } }, "clear", "firstInput"],
    [2, { "Puzzle Type": "chain", "Do Countdown": false }, "chain", undefined],
    [2, { "Do Countdown": true }, "moves", "countdown"],
  ])("in version %i, %j give the type %s and the timing %s", (version, fields, type, timing) => {
    const { puzzle } = readOne(fields, version);
    expect([puzzle.type, puzzle.startTiming]).toEqual([type, timing]);
  });

  test.each([
    [{ "Pre-Stop": 66 }, { code: "puzzle-field-unsupported", field: "Pre-Stop" }],
    [{ moves: 1 }, { code: "puzzle-field-unsupported", field: "moves" }],
    [{ StartTiming: "later" }, { code: "puzzle-field-ignored", field: "StartTiming", received: '"later"' }],
    [{ CursorStartLeft: { Row: 1, Column: 6 } }, { field: "CursorStartLeft", received: '{"Row":1,"Column":6}' }],
    [{ PanelBuffer: "[====]" }, { code: "puzzle-field-ignored", field: "PanelBuffer" }],
    [{ Stop: -1 }, { code: "puzzle-field-ignored", field: "Stop" }],
  ])("such as %j are ignored, with a warning on that puzzle", (fields, warning) => {
    expect(readOne(fields)).toMatchObject({ puzzle: readOne({}).puzzle, warnings: [warning] });
  });

  test("give no warning when they ask for nothing", () => {
    expect(readOne({ "Pre-Stop": 0, Stop: null }).warnings).toBeUndefined();
  });
});

describe("a pack", () => {
  test("lists nested sets in order, each with those that hold it", () => {
    const inner = { "Set Name": "Inner", Description: "Easy", Puzzles: [GOOD] };
    expect(
      readSets([{ "Set Name": "Outer", Puzzles: [GOOD], "Puzzle Sets": [inner] }, { Puzzles: [GOOD] }]).value,
    ).toMatchObject([{ name: "Outer" }, { name: "Inner", parents: ["Outer"], description: "Easy" }, { name: "2" }]);
  });

  test("keeps its numbering round the puzzles and sets that cannot be played", () => {
    const sets = readSets([
      { Puzzles: [7, GOOD, { ...GOOD, "Puzzle Type": "race" }, GOOD] },
      { puzzles: [GOOD] },
    ]).value;
    expect(sets.flatMap(entriesOf).map(({ number, puzzle, error }) => [number, puzzle?.stack ?? error.code])).toEqual([
      [1, "puzzle-form"],
      [2, "220200"],
      [3, "puzzle-field"],
      [4, "220200"],
      [1, "puzzle-missing"],
    ]);
  });

  test("may have comments, missing commas and left-over closing brackets", () => {
    const text = `// Mine
      { "Puzzle Sets": [{ "Set Name": "a // b" /* "c" */ "Puzzles": [{ "Stack": "111" } { "Stack": "222" }] }] }
      ] }`;
    expect(read(text).value).toMatchObject([{ name: "a // b", puzzles: [{ stack: "111" }, { stack: "222" }] }]);
  });

  const nested = (depth) => (depth === 0 ? { Puzzles: [GOOD] } : { "Puzzle Sets": [nested(depth - 1)] });

  test.each([
    ["puzzle-sign", () => readSets([{ Puzzles: [{ Stack: "1x" }] }])],
    ["puzzles-none", () => readSets([{ Puzzles: [] }])],
    ["puzzles-version", () => readSets([{ Puzzles: [GOOD] }], 4)],
    ["puzzles-too-deep", () => readSets([nested(20)])],
    ["puzzles-too-many", () => readSets([{ Puzzles: Array(30_001).fill(0) }])],
    ["puzzles-form", () => read('{ "name": "x", "files": ["a"] }')],
    ["puzzles-syntax", () => read('{ "A": [["111", 1]] }\n{ "B": [["222", 1]] }')],
  ])("is refused as %s", (code, parse) => {
    expect(parse().error.code).toBe(code);
  });
});
