// The word that a player is entering in Hidden Words, and how typing, a tap or a drag changes its path on the dice.

import type { Cell } from "../../../kernel/grid.ts";
import { type Fold, fold } from "../rules/letters.ts";
import { nextCells, type Path, spell, type Tray, trace } from "../rules/tray.ts";

/** The word being entered. Its path is empty when the dice cannot spell it. */
export interface PartialWord {
  readonly text: string;
  readonly path: Path;
}

/** A position on the tray, in cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const EMPTY: PartialWord = { text: "", path: [] };

/** A drag takes a die only this near its centre, so a diagonal passes clear of the dice on either side. */
const HIT_RADIUS = 0.4;
const SAMPLE_STEP = 0.1;
/** What a dead key shows while it waits for its letter, and the space that a phone adds after a word. */
const NOT_YET_LETTERS = /[\p{Sk}\p{Lm}\s~'"]/gu;

export function wordOf(text: string): string {
  return text.replace(NOT_YET_LETTERS, "");
}

/**
 * Returns the partial word for typed text. The text is kept as it is, since a change would break off the composition of
 * an accented letter.
 */
export function fromText(tray: Tray, text: string, lettersOf: Fold = fold): PartialWord {
  return { text, path: trace(tray, lettersOf(wordOf(text)), true) ?? [] };
}

export function fromPath(tray: Tray, path: Path): PartialWord {
  return { text: spell(tray, path), path };
}

/** A tap on a die of the word cuts the path back to it, on a neighbour extends it, and elsewhere starts a new word. */
export function pathAfterTap(tray: Tray, path: Path, cell: Cell): Path {
  if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
  return nextCells(tray, path).includes(cell) ? [...path, cell] : [cell];
}

/** A drag onto a neighbour extends the path. A drag back to the die before removes the last die. */
export function pathAfterDrag(tray: Tray, path: Path, cell: Cell): Path {
  if (path.at(-2) === cell) return path.slice(0, -1);
  return nextCells(tray, path).includes(cell) ? [...path, cell] : path;
}

export function cellUnder(side: number, { x, y }: Point): Cell {
  const line = (at: number): number => Math.min(side - 1, Math.max(0, Math.floor(at)));
  return line(y) * side + line(x);
}

/** Returns the dice on a straight stroke, since a fast finger crosses several between two events. */
export function cellsCrossed(side: number, from: Point, to: Point): Cell[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP));
  const cells = new Set<Cell>();
  for (let step = 1; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < side;
    if (inside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= HIT_RADIUS) cells.add(cellUnder(side, { x, y }));
  }
  return [...cells];
}
