import * as v from "valibot";
import { MEGABYTE } from "../../../../kernel/file-size.ts";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { refusalOf } from "../../../../kernel/schema.ts";
import { parseTextFile } from "../../../../kernel/text-file.ts";
import { VISIBLE_CELLS } from "../engine/cell.ts";
import { framesSchema, PUZZLE_TYPES, type Puzzle, type PuzzleSet, refusePuzzle, swapsSchema } from "./puzzle.ts";

export const MAX_PUZZLE_FILE_BYTES = MEGABYTE;

const NAME_LENGTH = 80;
const STRING_OR_TRAILING_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[\]}])/gs;

const fileSchema = v.object({
  Version: v.optional(v.literal(2)),
  "Puzzle Sets": v.array(v.object({ "Set Name": v.string(), Puzzles: v.array(v.unknown()) })),
});

const entrySchema = v.object({
  "Puzzle Type": v.picklist(PUZZLE_TYPES),
  Moves: v.nullish(swapsSchema, 0),
  Stack: v.string(),
  Stop: v.nullish(framesSchema, 0),
  Shake: v.nullish(framesSchema, 0),
});

/** Real files have trailing commas, and raw line breaks and tabs in strings. Each becomes a space, so no place moves. */
function parseLooseJson(text: string): Result<unknown, Refusal> {
  const strict = text.replace(STRING_OR_TRAILING_COMMA, (found) => (found === "," ? " " : found.replace(/\s/g, " ")));
  try {
    return ok(JSON.parse(strict));
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (!position) return fail({ code: "puzzles-not-json" });
    return fail({ code: "puzzles-syntax", line: text.slice(0, Number(position)).split("\n").length });
  }
}

function parseEntry(entry: unknown): Result<Puzzle, Refusal> {
  const parsed = v.safeParse(entrySchema, entry);
  if (!parsed.success) {
    const refusal = refusalOf("puzzle-field", parsed.issues);
    return fail(refusal.received === "undefined" ? { ...refusal, code: "puzzle-missing" } : refusal);
  }
  const { "Puzzle Type": type, Moves: moves, Stack: stack, Stop: stop, Shake: shake } = parsed.output;
  const refusal = refusePuzzle({ type, moves, stack });
  return refusal
    ? fail(refusal)
    : ok({ type, moves, stack: stack.replace(/\s/g, "").slice(-VISIBLE_CELLS), stop, shake });
}

/** Reads a puzzle file of Panel Attack. */
export function parsePuzzleFile(bytes: Uint8Array): Result<PuzzleSet[], Refusal> {
  const text = parseTextFile(bytes);
  const json = text.ok ? parseLooseJson(text.value) : text;
  if (!json.ok) return json;
  const file = v.safeParse(fileSchema, json.value);
  if (!file.success) return fail(refusalOf("puzzles-form", file.issues));
  const sets: PuzzleSet[] = [];
  for (const { "Set Name": title, Puzzles: entries } of file.output["Puzzle Sets"]) {
    const name = title.slice(0, NAME_LENGTH);
    const puzzles: Puzzle[] = [];
    for (const entry of entries) {
      const puzzle = parseEntry(entry);
      if (!puzzle.ok) return fail({ ...puzzle.error, set: name, number: puzzles.length + 1 });
      puzzles.push(puzzle.value);
    }
    if (puzzles.length > 0) sets.push({ name, puzzles });
  }
  return sets.length > 0 ? ok(sets) : fail({ code: "puzzles-none" });
}
