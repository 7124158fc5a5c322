// Reads a Chain Shot board from a player's file, in any of the supported formats, and checks it.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { parseTextFile } from "../../../kernel/text-file.ts";
import { MAX_COLOURS } from "./position.ts";
import { type Cells, coloursOf, usualLength } from "./position-cells.ts";
import { type Grid, parseGrid } from "./position-grid.ts";
import { GAP, LETTERS, type Rows, refuseShape } from "./rows.ts";
import { parseTathamId } from "./tatham-id.ts";

/**
 * Maps a file's colours to `LETTERS`. A colour that is already one of those letters keeps it, and the others take the
 * unused letters in order.
 */
function recolour(cells: Cells, colours: readonly string[]): Rows {
  const free = [...LETTERS].filter((letter) => !colours.includes(letter));
  const letters = new Map(colours.map((colour) => [colour, LETTERS.includes(colour) ? colour : free.shift()]));
  return cells.map((row) => row.map((cell) => letters.get(cell) ?? GAP).join(""));
}

function checkGrid({ cells, size }: Grid): Result<Rows, Refusal> {
  const shape = cells.map((row) => row.map((cell) => cell.charAt(0)).join(""));
  const refusal = refuseShape(shape, size?.width ?? usualLength(cells));
  if (refusal) return fail(refusal);
  if (size && cells.length !== size.height)
    return fail({ code: "position-height", rows: cells.length, height: size.height });
  const colours = coloursOf(cells);
  const most = Math.min(size?.colours ?? MAX_COLOURS, MAX_COLOURS);
  return colours.length > most
    ? fail({ code: "position-colours", colours: colours.length, most })
    : ok(recolour(cells, colours));
}

/** Reads a position file: a grid of letters or numbers, or a game id of Simon Tatham's Same Game. */
export function parsePositionFile(bytes: Uint8Array): Result<Rows, Refusal> {
  const text = parseTextFile(bytes);
  if (!text.ok) return text;
  const grid = parseTathamId(text.value) ?? parseGrid(text.value);
  return grid.ok ? checkGrid(grid.value) : grid;
}
