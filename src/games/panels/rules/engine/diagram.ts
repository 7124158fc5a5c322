import { addBlock } from "./blocks.ts";
import { BLOCK, COLUMNS, colourOf, ROWS } from "./cell.ts";
import { COUNTDOWN } from "./levels.ts";
import { emptyStack, type Snapshot, type Stack } from "./stack.ts";

/** By colour: empty, the eight that match, the one that never does, and a bad block. */
const SIGNS = ".RGBYPCOWX#";
const DIAGRAM_SEED = "0".repeat(32);

/**
 * A stack past its countdown, from rows of six signs, top row first.
 * A bad block is a rectangle of `#`, or of one lower-case letter, which tells neighbours apart.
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
  for (const [row, signs] of rows.entries()) {
    if (!/^[.RGBYPCOWX#a-z]{6}$/.test(signs)) throw new Error(`"${signs}" is not a row of ${COLUMNS} cells`);
    for (const [column, sign] of [...signs].entries()) {
      const index = row * COLUMNS + column;
      if (stack.cells[index] === BLOCK) continue;
      if (/[#a-z]/.test(sign)) {
        const width = signs.lastIndexOf(sign) - column + 1;
        const height = rows.findLastIndex((above) => above[column] === sign) - row + 1;
        addBlock(stack, { row, column, width, height }, true);
      } else stack.cells[index] = SIGNS.indexOf(sign);
    }
  }
  return stack;
}

/** The twelve visible rows, top row first. */
export function makeRows({ cells }: Stack | Snapshot): string[] {
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => SIGNS[colourOf(cells[row * COLUMNS + column] ?? 0)]).join(" "),
  ).reverse();
}
