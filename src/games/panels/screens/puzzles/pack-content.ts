// Converts a puzzle pack (a puzzle file that the player loaded) to and from the JSON text that the browser stores.

import * as v from "valibot";
import { uncheckedCode } from "../../../../kernel/translate.ts";
import { puzzleSchema, refusePuzzle } from "../../rules/puzzles/puzzle.ts";
import type { PuzzleSet } from "../../rules/puzzles/puzzle-set.ts";

const refusalSchema = v.objectWithRest(
  { code: v.pipe(v.string(), v.transform(uncheckedCode)) },
  v.union([v.string(), v.number()]),
);

const noteSchema = v.object({
  number: v.number(),
  error: v.optional(refusalSchema),
  warnings: v.optional(v.array(refusalSchema)),
  help: v.optional(v.string()),
});

const setSchema = v.object({
  name: v.string(),
  puzzles: v.array(
    v.pipe(
      puzzleSchema,
      v.check((puzzle) => !refusePuzzle(puzzle)),
    ),
  ),
  parents: v.optional(v.array(v.string())),
  description: v.optional(v.string()),
  notes: v.optional(v.array(noteSchema)),
});

const contentSchema = v.pipe(v.string(), v.parseJson(), v.object({ sets: v.array(setSchema) }));

/** Returns the text that is stored for a pack. */
export function formatPackContent(sets: readonly PuzzleSet[]): string {
  return JSON.stringify({ sets });
}

/** The sets of a stored pack, or none if it is damaged. It may come from a backup, so it is checked like any file. */
export function parsePackContent(content: string): readonly PuzzleSet[] {
  const parsed = v.safeParse(contentSchema, content);
  return parsed.success ? parsed.output.sets : [];
}
