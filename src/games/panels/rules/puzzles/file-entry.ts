// Parses one puzzle of a Panel Attack puzzle file, with a warning for each field that is ignored.

import * as v from "valibot";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { refusalOf } from "../../../../kernel/schema.ts";
import { START_TIMINGS } from "../engine/stack.ts";
import { trimStack } from "./layout.ts";
import {
  bufferSchema,
  columnSchema,
  framesSchema,
  PUZZLE_TYPES,
  type Puzzle,
  refusePuzzle,
  rowSchema,
  swapsSchema,
} from "./puzzle.ts";

export const MAX_TEXT_LENGTH = 400;
const QUOTED_LENGTH = 40;
const MAX_WARNINGS = 10;

/** Wraps a number's schema to accept the number in quotes too, as Panel Attack does. */
function quotable(schema: v.GenericSchema<number>): v.GenericSchema<unknown, number> {
  const unquote = (value: unknown): unknown =>
    typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return v.pipe(v.unknown(), v.transform(unquote), schema);
}

const colours = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\s/g, "")),
  bufferSchema,
);

/** The fields that make the puzzle. An error in one makes the puzzle unplayable. */
const requiredSchema = v.looseObject({
  "Puzzle Type": v.nullish(
    v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(PUZZLE_TYPES, "moves, chain or clear")),
    "moves",
  ),
  Moves: v.nullish(quotable(swapsSchema), 0),
  Stack: v.string("a text in quotes"),
});

/** The fields that a puzzle can be played without. An error in one is a warning. */
const OPTIONAL_FIELDS = {
  Stop: quotable(framesSchema),
  Shake: quotable(framesSchema),
  "Do Countdown": v.boolean(),
  StartTiming: v.picklist(START_TIMINGS),
  CursorStartLeft: v.object({ Row: quotable(rowSchema), Column: quotable(columnSchema) }),
  PanelBuffer: colours,
  GarbagePanelBuffer: colours,
  "Help Description": v.string(),
  // The keys that the author pressed. They change nothing in play, and the solver finds its own.
  Solution: v.unknown(),
};
const optionalSchema = v.partial(v.object(OPTIONAL_FIELDS));
const SCHEMAS = new Map<string, v.GenericSchema>(Object.entries(OPTIONAL_FIELDS));

export interface ParsedEntry {
  readonly puzzle: Puzzle;
  readonly warnings: readonly Refusal[];
  readonly help?: string;
}

/** Formats a value for a message. Only the first level of an object is shown, since a file may nest without end. */
function quote(value: unknown): string {
  const shallow = (_: string, inner: unknown): unknown => (inner !== value && typeof inner === "object" ? "…" : inner);
  return JSON.stringify(value, shallow).slice(0, QUOTED_LENGTH);
}

/** Returns why a field is ignored, if it is. An unknown field that is 0, false or empty is not reported. */
function warningFor(field: string, value: unknown): Refusal | undefined {
  const schema = SCHEMAS.get(field);
  if (!schema) return value ? { code: "puzzle-field-unsupported", field: field.slice(0, QUOTED_LENGTH) } : undefined;
  return v.safeParse(schema, value).success
    ? undefined
    : { code: "puzzle-field-ignored", field, received: quote(value) };
}

/** In version 3, a `chain` or `clear` puzzle with no timing of its own waits for the player. */
function defaultTiming(type: Puzzle["type"], hasCursor: boolean, version: number): Puzzle["startTiming"] {
  if (version < 3 || type === "moves") return undefined;
  return hasCursor ? "firstInput" : "firstSwap";
}

/** Reads one puzzle of a file of this version. */
export function parseEntry(entry: unknown, version: number): Result<ParsedEntry, Refusal> {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry)) return fail({ code: "puzzle-form" });
  const required = v.safeParse(requiredSchema, entry);
  if (!required.success) {
    const refusal = refusalOf("puzzle-field", required.issues);
    return fail(refusal.received === "undefined" ? { ...refusal, code: "puzzle-missing" } : refusal);
  }
  const { "Puzzle Type": type, Moves: moves, Stack: written, ...others } = required.output;
  const stack = trimStack(written);
  const refusal = refusePuzzle({ type, moves, stack });
  if (refusal) return fail(refusal);

  const checked = Object.entries(others)
    .filter(([, value]) => value !== null)
    .map((field) => ({ field, warning: warningFor(...field) }));
  const fields = v.parse(
    optionalSchema,
    Object.fromEntries(checked.flatMap(({ field, warning }) => (warning ? [] : [field]))),
  );
  const { CursorStartLeft: cursor, PanelBuffer: panelBuffer, GarbagePanelBuffer: garbageBuffer } = fields;
  const startTiming =
    fields.StartTiming ?? (fields["Do Countdown"] ? "countdown" : defaultTiming(type, cursor !== undefined, version));
  const puzzle: Puzzle = {
    type,
    moves,
    stack,
    stop: fields.Stop ?? 0,
    shake: fields.Shake ?? 0,
    ...(startTiming && { startTiming }),
    ...(cursor && { cursor: { row: cursor.Row, column: cursor.Column } }),
    ...(panelBuffer && { panelBuffer }),
    ...(garbageBuffer && { garbageBuffer }),
  };
  const warnings = checked.flatMap(({ warning }) => warning ?? []).slice(0, MAX_WARNINGS);
  return ok({ puzzle, warnings, help: fields["Help Description"]?.slice(0, MAX_TEXT_LENGTH) });
}
