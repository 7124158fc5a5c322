import { MEGABYTE, refuseSize } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { parseTextFile } from "../../../kernel/text-file.ts";
import { frontCode } from "./front-code.mjs";
import { fold, PLAIN } from "./letters.ts";
import { fillsTray } from "./tray.ts";

export const MAX_DICE_FILE_BYTES = MEGABYTE;
export const MAX_WORD_FILE_BYTES = 50 * MEGABYTE;

const FACES = 6;
const FACE = /^([a-z]|qu)$/;
const CELL = /[^\s,;|"“”]+/g;
const NUMBER = /^\d+$/;
/** No tray spells a longer word. */
const PLAYABLE = /^[a-z]{3,72}$/;
const EXAMPLES = 5;
const EXCERPT = 30;

export interface DiceFile {
  readonly dice: string[][];
  /** Title and header lines. */
  readonly skipped: number;
}

export interface WordFile {
  /** For `parseLexicon`. */
  readonly packed: string;
  readonly words: number;
  readonly skipped: number;
  /** The first entries that were skipped. */
  readonly examples: string[];
}

function readText(bytes: Uint8Array, maxBytes: number): Result<string, Refusal> {
  const tooBig = refuseSize(bytes.length, maxBytes);
  return tooBig ? fail(tooBig) : parseTextFile(bytes);
}

const excerpt = (text: string): string => (text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text);

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly faces: string[];
}

/** With no separator, QU is two faces unless it is written Qu or the die would have too many. */
function splitFaces(run: string): string[] {
  const letters = fold(run);
  return run.includes("Qu") || letters.length > FACES ? (letters.match(/qu|./gu) ?? []) : [...letters];
}

function readRow(text: string, index: number): Row {
  const cells = text.match(CELL) ?? [];
  return { line: index + 1, cells, faces: cells.length === 1 ? splitFaces(cells.join("")) : cells.map(fold) };
}

function refuseDie({ line, faces }: Row): Refusal | undefined {
  const [first = "", ...rest] = faces;
  if (FACE.test(first) && rest.length > 0 && rest.every((cell) => NUMBER.test(cell))) {
    return { code: "dice-letter-values", line };
  }
  const stray = faces.find((face) => !FACE.test(face));
  if (stray !== undefined) return { code: "dice-face", line, face: excerpt(stray) };
  return faces.length === FACES ? undefined : { code: "dice-faces", line, faces: faces.length };
}

/** A mistyped first die must not pass for a title. */
function countTitles(rows: readonly Row[]): number {
  const separated = rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
  const first = rows.findIndex((row, index) => {
    const { cells, faces } = row;
    if (cells.length > 1) {
      const mostlyFaces = faces.filter((face) => FACE.test(face)).length > faces.length / 2;
      return mostlyFaces || refuseDie(row)?.code === "dice-letter-values";
    }
    if (!PLAIN.test(faces.join(""))) return fillsTray(rows.length - index) && !separated;
    if (fillsTray(rows.length - index) && !separated) return true;
    // One word above a full set is a title, unless it is written just like the dice.
    const inCapitals = ({ cells: [run = ""] }: Row): boolean => /^\p{Lu}{2}/u.test(run);
    return !separated && faces.length === FACES && inCapitals(row) === inCapitals(rows[index + 1] ?? row);
  });
  return Math.max(0, first);
}

/** One die a line, as in `B;A;J;O;Q;M`. */
export function parseDiceFile(bytes: Uint8Array): Result<DiceFile, Refusal> {
  const text = readText(bytes, MAX_DICE_FILE_BYTES);
  if (!text.ok) return text;
  const rows = text.value
    .split("\n")
    .map(readRow)
    .filter(({ cells }) => cells.length > 0);
  const skipped = countTitles(rows);
  const dice = rows.slice(skipped);
  for (const die of dice) {
    const refusal = refuseDie(die);
    if (refusal) return fail(refusal);
  }
  if (!fillsTray(dice.length)) return fail({ code: "dice-count", dice: dice.length, line: dice.at(-1)?.line ?? 1 });
  return ok({ dice: dice.map(({ faces }) => faces), skipped });
}

/** The original game's list puts a length on a line of its own, above the words that have it. */
const LENGTH_LINE = /^"?\d{1,2}"?[ \t,;]*$(?=\n)/gm;

/** Words between spaces, commas, semicolons or line ends, in any order. */
export function parseWordFile(bytes: Uint8Array): Result<WordFile, Refusal> {
  const text = readText(bytes, MAX_WORD_FILE_BYTES);
  if (!text.ok) return text;
  // An accented word is kept as "letters spelling", so that a plain sort orders the list.
  const entries: string[] = [];
  const examples: string[] = [];
  let skipped = 0;
  for (const [entry] of text.value.replace(LENGTH_LINE, "").matchAll(CELL)) {
    const spelling = entry.toLowerCase();
    const letters = fold(spelling);
    if (PLAYABLE.test(letters))
      entries.push(letters === spelling ? letters : `${letters} ${spelling.normalize("NFC")}`);
    else if (skipped++ < EXAMPLES) examples.push(excerpt(entry));
  }
  if (entries.length === 0) return fail({ code: "words-none" });
  entries.sort();
  let words = 0;
  let before = "";
  const spellings: string[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry === entries[index - 1]) continue;
    const space = entry.indexOf(" ");
    const letters = space < 0 ? entry : entry.slice(0, space);
    if (letters !== before) words++;
    before = letters;
    spellings.push(entry.slice(space + 1));
  }
  return ok({ packed: frontCode(spellings), words, skipped, examples });
}
