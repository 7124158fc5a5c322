// The tray, which is the square board of letter dice: paths across it, tracing a word on it, and its text form.

import type { Dictionary } from "../../../kernel/dictionary.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { allCells, type Cell, neighbours, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { type Fold, fold, PLAIN } from "./letters.ts";

/** The upper faces of the dice, row by row, in lower case. A face may hold two letters. */
export type Tray = readonly string[];
export type Path = readonly Cell[];

export function sideOf(tray: readonly unknown[]): number {
  return Math.sqrt(tray.length);
}

export function spell(tray: Tray, path: Path): string {
  return path.map((cell) => tray[cell]).join("");
}

/** The dice that can come next: any at first, then the unused neighbours of the last. */
export function nextCells(tray: Tray, path: Path): Cell[] {
  const last = path.at(-1);
  if (last === undefined) return allCells(sideOf(tray));
  return neighbours(sideOf(tray), last, SIDES_AND_CORNERS).filter((cell) => !path.includes(cell));
}

/** The limit on a search's steps. A player's own dice may all be alike, and then the dead ends are countless. */
const MAX_STEPS = 20_000;

/** Paths that spell these plain letters. An `unfinished` word may stop halfway through a face, at the Q of Qu. */
export function pathsOf(tray: Tray, letters: string, maxPaths: number, unfinished = false): Path[] {
  return searchPaths(tray, letters, maxPaths, unfinished).paths;
}

/**
 * Like `pathsOf`, and also returns the `steps` taken and whether the search `gaveUp` before it had tried every path.
 */
export function searchPaths(
  tray: Tray,
  letters: string,
  maxPaths: number,
  unfinished = false,
): { paths: Path[]; steps: number; gaveUp: boolean } {
  const paths: Path[] = [];
  let steps = 0;
  function follow(path: Path, rest: string): void {
    if (rest === "") paths.push(path);
    for (const cell of rest === "" ? [] : nextCells(tray, path)) {
      const face = tray[cell] ?? "";
      const fits = rest.startsWith(face) || (unfinished && face.startsWith(rest));
      if (fits && paths.length < maxPaths && steps++ < MAX_STEPS) follow([...path, cell], rest.slice(face.length));
    }
  }
  follow([], letters);
  return { paths, steps, gaveUp: steps > MAX_STEPS };
}

export function trace(tray: Tray, letters: string, unfinished = false): Path | undefined {
  return pathsOf(tray, letters, 1, unfinished)[0];
}

export function faceName(face: string): string {
  return face.charAt(0).toUpperCase() + face.slice(1);
}

export function rowsOf(tray: Tray): string[][] {
  const side = sideOf(tray);
  return Array.from({ length: side }, (_, row) => tray.slice(row * side, (row + 1) * side).map(faceName));
}

export function fillsTray(dice: number): boolean {
  return dice === 9 || dice === 16 || dice === 25 || dice === 36;
}

function refuseRows(rows: readonly (readonly string[])[]): Refusal | undefined {
  const letters = rows.reduce((sum, row) => sum + row.length, 0);
  const oneRun = rows.length <= 1 || rows.every((row) => row.length === 1);
  const uneven = oneRun ? -1 : rows.findIndex((row) => row.length !== rows.length);
  if (uneven < 0) return fillsTray(letters) ? undefined : { code: "board-size", letters };
  return { code: "board-row", row: uneven + 1, letters: rows[uneven]?.length ?? 0, rows: rows.length };
}

/**
 * Parses letters row by row: `MERO/DAUJ/OPIG/CLAE`, with spaces, or with no separator. In English, Q is the face Qu.
 */
export function parseBoard(text: string, language: Dictionary): Result<Tray, Refusal> {
  return parseBoardWith(fold, text, language);
}

/** Like `parseBoard`, with a folding that may keep Ñ apart from N. */
export function parseBoardWith(lettersOf: Fold, text: string, language: Dictionary): Result<Tray, Refusal> {
  const plain = lettersOf(text);
  const q = language === "en" ? "qu" : "q";
  const facesOf = (letters: string): string[] => letters.split("").map((face) => (face === "q" ? q : face));
  if (PLAIN.test(plain) && fillsTray(plain.length)) return ok(facesOf(plain));
  const stray = /[^a-zñ\s/]/u.exec(plain);
  if (stray) return fail({ code: "board-sign", sign: stray[0] });
  const rows = plain
    .trim()
    .split(/[/\n]/.test(plain.trim()) ? /[/\n]/ : /\s/)
    .map((row) => row.replace(/\s/g, ""))
    .filter((row) => row !== "");
  const asTyped = rows.map(facesOf);
  const refusal = refuseRows(asTyped);
  if (!refusal) return ok(asTyped.flat());
  // Qu may be written in full, as the die shows it.
  const shortened = rows.map((row) => facesOf(row.replaceAll(q, "q")));
  return refuseRows(shortened) ? fail(refusal) : ok(shortened.flat());
}
