// Parses a player's file of letter dice, with one die on each line, in any of the usual notations.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { foldKeepingEnye } from "../rules/letters.ts";
import { fillsTray } from "../rules/tray.ts";
import { MAX_DICE_FILE_BYTES } from "./limits.ts";
import { CELL, excerpt, readText, withoutComments } from "./text.ts";

const FACES = 6;
/** The most rows that are read as one set, which is more than its dice and titles could take. */
const MAX_ROWS = 100;
const FACE = /^[a-zñ]{1,2}$/;
const ONE_LETTER = /^([a-zñ]|qu)$/;
const LETTERS = /^[a-zñ]+$/;
const NUMBER = /^\d+$/;
const NUMBERING = /^\s*\d+[.):]\s/;

export interface DiceFile {
  /** The sets of dice, each of which fills a tray. Most files have one. */
  readonly sets: string[][][];
  /** How many title and header lines were skipped. */
  readonly skipped: number;
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly faces: string[];
}

/**
 * Splits a die written without separators. In `ThInErAnHeQu` a capital starts each face. Otherwise QU is two faces,
 * unless the die would then have too many.
 */
function splitFaces(run: string): string[] {
  const byCapitals = run
    .normalize("NFC")
    .split(/(?=\p{Lu})/u)
    .map(foldKeepingEnye);
  if (byCapitals.length === FACES && byCapitals.every((face) => FACE.test(face))) return byCapitals;
  const letters = foldKeepingEnye(run);
  return run.includes("Qu") || letters.length > FACES ? (letters.match(/qu|./gu) ?? []) : [...letters];
}

function readRow(text: string, index: number): Row {
  const cells = text.replace(NUMBERING, "").match(CELL) ?? [];
  return {
    line: index + 1,
    cells,
    faces: cells.length === 1 ? splitFaces(cells.join("")) : cells.map(foldKeepingEnye),
  };
}

function refuseDie({ line, faces }: Row): Refusal | undefined {
  const [first = "", ...rest] = faces;
  if (ONE_LETTER.test(first) && rest.length > 0 && rest.every((cell) => NUMBER.test(cell))) {
    return { code: "dice-letter-values", line };
  }
  const stray = faces.find((face) => !FACE.test(face));
  if (stray !== undefined) return { code: "dice-face", line, face: excerpt(stray) };
  return faces.length === FACES ? undefined : { code: "dice-faces", line, faces: faces.length };
}

/** Whether a row of several cells is a die, even a mistyped one, and not a title. */
function isSeparatedDie(row: Row): boolean {
  const mostlyLetters = row.faces.filter((face) => ONE_LETTER.test(face)).length > row.faces.length / 2;
  const mostlyFaces = row.faces.filter((face) => FACE.test(face)).length >= FACES - 1;
  return mostlyLetters || mostlyFaces || refuseDie(row)?.code === "dice-letter-values";
}

/** Counts the title lines above the dice. A mistyped first die must not be taken for a title. */
function countTitles(rows: readonly Row[]): number {
  const separated = rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
  const first = rows.findIndex((row, index) => {
    const { cells, faces } = row;
    if (cells.length > 1) return isSeparatedDie(row);
    if (fillsTray(rows.length - index) && !separated) return true;
    // One word above a full set is a title, unless it is written just like the dice.
    const inCapitals = ({ cells: [run = ""] }: Row): boolean => /^\p{Lu}{2}/u.test(run);
    const isLikeDie = LETTERS.test(faces.join("")) && faces.length === FACES;
    return !separated && isLikeDie && inCapitals(row) === inCapitals(rows[index + 1] ?? row);
  });
  return Math.max(0, first);
}

function readSet(rows: readonly Row[]): Result<DiceFile, Refusal> {
  const skipped = countTitles(rows);
  const dice = rows.slice(skipped);
  for (const die of dice) {
    const refusal = refuseDie(die);
    if (refusal) return fail(refusal);
  }
  if (!fillsTray(dice.length)) return fail({ code: "dice-count", dice: dice.length, line: dice.at(-1)?.line ?? 1 });
  return ok({ sets: [dice.map(({ faces }) => faces)], skipped });
}

/** Cuts the rows wherever a blank line or a title follows a die. A title stays with the dice below it. */
function splitGroups(rows: readonly Row[]): Row[][] {
  const sets: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    const afterDie = before !== undefined && !refuseDie(before);
    if (!before || (afterDie && (row.line > before.line + 1 || refuseDie(row)))) sets.push([]);
    must(sets.at(-1)).push(row);
  }
  return sets;
}

/** Reads the groups as sets, joining groups that are too small. Returns undefined if no set is complete. */
function readSets(groups: readonly Row[][]): Result<DiceFile, Refusal> | undefined {
  const sets: DiceFile["sets"] = [];
  let skipped = 0;
  let rest: Row[] = [];
  for (const group of groups) {
    if (rest.length > MAX_ROWS) break;
    rest = [...rest, ...group];
    const set = readSet(rest);
    if (!set.ok) continue;
    sets.push(...set.value.sets);
    skipped += set.value.skipped;
    rest = [];
  }
  if (sets.length === 0) return undefined;
  return rest.length > 0 ? readSet(rest) : ok({ sets, skipped });
}

/** Parses one die a line, as in `B;A;J;O;Q;M`. Several sets are separated by a blank line or a title. */
export function parseDiceFile(bytes: Uint8Array): Result<DiceFile, Refusal> {
  const text = readText(bytes, MAX_DICE_FILE_BYTES);
  if (!text.ok) return text;
  const rows = withoutComments(text.value)
    .split("\n")
    .map(readRow)
    .filter(({ cells }) => cells.length > 0);
  const groups = splitGroups(rows);
  const whole = readSet(rows);
  if (whole.ok && !groups.every((group) => readSet(group).ok)) return whole;
  return readSets(groups) ?? whole;
}
