// The text form of a board, with one character for each cell. Tests, the lesson and the command line use it.

import { addBlock } from "./blocks.ts";
import { BLOCK, COLUMNS, colourOf, ROWS } from "./cell.ts";
import { COUNTDOWN } from "./levels.ts";
import { emptyStack, type Snapshot, type Stack } from "./stack.ts";

/** The character for each colour: empty, the eight that match, a stone, and a garbage block. */
const SYMBOLS = ".RGBYPCOWX#";
const DIAGRAM_SEED = "0".repeat(32);

/**
 * Builds a stack that is past its countdown from rows of six characters, top row first. A garbage block is a rectangle
 * of `#`, or of one lower-case letter, which tells neighbouring blocks apart.
 */
export function parseStack(diagram: string, { level = 5, rises = false } = {}): Stack {
  const rows = diagram
    .trim()
    .split("\n")
    .map((line) => line.replace(/\s/g, ""))
    .reverse();
  if (rows.length > ROWS) throw new Error(`A stack has at most ${ROWS} rows, not ${rows.length}`);
  const stack = emptyStack(level, DIAGRAM_SEED, rises);
  stack.frame = COUNTDOWN;
  for (const [row, characters] of rows.entries()) {
    if (!/^[.RGBYPCOWX#a-z]{6}$/.test(characters)) throw new Error(`"${characters}" is not a row of ${COLUMNS} cells`);
    for (const [column, character] of [...characters].entries()) {
      const index = row * COLUMNS + column;
      if (stack.cells[index] === BLOCK) continue;
      if (/[#a-z]/.test(character)) {
        const width = characters.lastIndexOf(character) - column + 1;
        const height = rows.findLastIndex((above) => above[column] === character) - row + 1;
        addBlock(stack, { row, column, width, height }, true);
      } else stack.cells[index] = SYMBOLS.indexOf(character);
    }
  }
  return stack;
}

/** Returns the twelve visible rows as text, top row first. */
export function formatRows({ cells }: Stack | Snapshot): string[] {
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => SYMBOLS[colourOf(cells[row * COLUMNS + column] ?? 0)]).join(" "),
  ).reverse();
}
