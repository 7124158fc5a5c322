// Tests that a puzzle pack survives being stored, and that a damaged one is harmless.

import { expect, test } from "vitest";
import { parsePuzzleFile } from "../../rules/puzzles/file.ts";
import { formatPackContent, parsePackContent } from "./pack-content.ts";

test("a stored pack comes back whole, with its notes", () => {
  const Puzzles = [{ Stack: "707700", "Chain Size": 2, CursorStartLeft: { Row: 1, Column: 1 } }, { Stack: "x" }];
  const file = { Version: 3, "Puzzle Sets": [{ "Puzzle Sets": [{ Description: "Mine", Puzzles }] }] };
  const sets = parsePuzzleFile(new TextEncoder().encode(JSON.stringify(file))).value;
  expect(parsePackContent(formatPackContent(sets))).toEqual(sets);
});

test.each(["", "[]", '{"sets":[{"name":"A","puzzles":[{"type":"moves","moves":1,"stack":"1["}]}]}'])(
  "the damaged pack %j has no sets",
  (content) => expect(parsePackContent(content)).toEqual([]),
);
