// Parses a puzzle file of Panel Attack (a free game with the same rules) into sets of puzzles.

import * as v from "valibot";
import { MEGABYTE } from "../../../../kernel/file-size.ts";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { refusalOf } from "../../../../kernel/schema.ts";
import { parseTextFile } from "../../../../kernel/text-file.ts";
import { MAX_TEXT_LENGTH, parseEntry } from "./file-entry.ts";
import { parseLooseJson } from "./loose-json.ts";
import type { Puzzle } from "./puzzle.ts";
import type { PuzzleNote, PuzzleSet } from "./puzzle-set.ts";

export const MAX_PUZZLE_FILE_BYTES = MEGABYTE;

const MAX_NAME_LENGTH = 80;
const MAX_SET_DEPTH = 20;
const LATEST_VERSION = 3;
/** The most puzzles in a file. It bounds a file of tiny or faulty entries, which the limit in bytes does not. */
const MAX_PUZZLES = 30_000;
/** A placeholder entry for a set that has no list of puzzles. */
const NO_PUZZLES = Symbol("no puzzles");

/** A set as the file has it, whose puzzles are not yet read. */
interface RawSet extends Pick<PuzzleSet, "name" | "parents" | "description"> {
  readonly entries: readonly unknown[];
}

const fileSchema = v.looseObject({
  Version: v.nullish(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.integer(), v.minValue(1)), 2),
});

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A list's items. Anything else in the place of a list counts as one item, so that it is read or reported. */
function itemsOf(list: unknown): readonly unknown[] {
  if (Array.isArray(list)) return list;
  // Panel Attack writes an empty list as `{}` too.
  return list === undefined || list === null || (isObject(list) && Object.keys(list).length === 0) ? [] : [list];
}

/** Version 1: each key names a set, and each puzzle is `[stack, moves]`. Panel Attack gives them all a countdown. */
function flatSets(file: Record<string, unknown>): RawSet[] {
  const entryOf = (pair: unknown): unknown =>
    Array.isArray(pair) ? { Stack: pair[0], Moves: pair[1], "Do Countdown": true } : pair;
  return Object.entries(file).flatMap(([name, list]) =>
    Array.isArray(list) ? [{ name: name.slice(0, MAX_NAME_LENGTH), entries: list.map(entryOf) }] : [],
  );
}

/** Versions 2 and 3: each set, followed by those inside it. A set with no name is called by its number. */
function nestedSets(list: unknown, parents: readonly string[]): Result<RawSet[], Refusal> {
  const sets: RawSet[] = [];
  for (const [index, item] of itemsOf(list).entries()) {
    if (parents.length === MAX_SET_DEPTH) return fail({ code: "puzzles-too-deep", most: MAX_SET_DEPTH });
    const set = isObject(item) ? item : {};
    const { "Set Name": title, Description: description, Puzzles: puzzles, "Puzzle Sets": inner } = set;
    const written = typeof title === "string" || typeof title === "number" ? String(title) : "";
    const name = written.slice(0, MAX_NAME_LENGTH) || String(index + 1);
    sets.push({
      name,
      ...(parents.length > 0 && { parents }),
      ...(typeof description === "string" && description && { description: description.slice(0, MAX_TEXT_LENGTH) }),
      // A set with neither list is reported as a faulty puzzle, so that a misspelt "Puzzles" is not lost in silence.
      entries: puzzles === undefined && inner === undefined ? [NO_PUZZLES] : itemsOf(puzzles),
    });
    const children = nestedSets(inner, [...parents, name]);
    if (!children.ok) return children;
    for (const child of children.value) sets.push(child);
  }
  return ok(sets);
}

function parseSet({ entries, ...heading }: RawSet, version: number): PuzzleSet {
  const puzzles: Puzzle[] = [];
  const notes: PuzzleNote[] = [];
  for (const [index, entry] of entries.entries()) {
    const number = index + 1;
    const parsed =
      entry === NO_PUZZLES ? fail({ code: "puzzle-missing", field: "Puzzles" }) : parseEntry(entry, version);
    if (!parsed.ok) {
      notes.push({ number, error: { ...parsed.error, set: heading.name, number } });
      continue;
    }
    const { puzzle, warnings, help } = parsed.value;
    puzzles.push(puzzle);
    if (warnings.length > 0 || help)
      notes.push({ number, ...(warnings.length > 0 && { warnings }), ...(help && { help }) });
  }
  return { ...heading, puzzles, ...(notes.length > 0 && { notes }) };
}

function findSets(file: unknown, version: number): Result<RawSet[], Refusal> {
  if (version > LATEST_VERSION) return fail({ code: "puzzles-version", version, most: LATEST_VERSION });
  if (isObject(file) && "Puzzle Sets" in file) return nestedSets(file["Puzzle Sets"], []);
  const hasPairs = (list: unknown): boolean => Array.isArray(list) && list.some(Array.isArray);
  if (isObject(file) && Object.values(file).some(hasPairs)) return ok(flatSets(file));
  return fail({ code: "puzzles-form", field: "Puzzle Sets" });
}

/**
 * Reads a puzzle file of Panel Attack, of version 1, 2 or 3. A puzzle that cannot be played is reported in its set's
 * `notes`. The whole file is refused for such a puzzle only if no other can be played.
 */
export function parsePuzzleFile(bytes: Uint8Array): Result<PuzzleSet[], Refusal> {
  const text = parseTextFile(bytes);
  const json = text.ok ? parseLooseJson(text.value) : text;
  if (!json.ok) return json;
  const file = v.safeParse(fileSchema, isObject(json.value) ? json.value : {});
  if (!file.success) return fail(refusalOf("puzzles-form", file.issues));
  const version = file.output.Version;
  const found = findSets(json.value, version);
  if (!found.ok) return found;
  const filled = found.value.filter(({ entries }) => entries.length > 0);
  if (filled.reduce((sum, { entries }) => sum + entries.length, 0) > MAX_PUZZLES) {
    return fail({ code: "puzzles-too-many", most: MAX_PUZZLES });
  }
  const sets = filled.map((set) => parseSet(set, version));
  if (sets.some(({ puzzles }) => puzzles.length > 0)) return ok(sets);
  return fail(sets[0]?.notes?.[0]?.error ?? { code: "puzzles-none" });
}
