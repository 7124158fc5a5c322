// Part of the position file parser: recognises the optional header that states a board's size, such as `15 10 5`.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { type Cells, cellsOf, coloursOf, tokensOf, usualLength } from "./position-cells.ts";

/** The size that a file's header states. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly colours?: number | undefined;
}

export interface Header {
  /** How many lines the header takes. */
  readonly lines: number;
  readonly size?: Size;
}

const NO_HEADER: Header = { lines: 0 };
/** `15 10`, `15 10 5`, `15x10`, `15 × 10 × 5` or `15x10c5`, once its tokens are joined by spaces. */
const SIZE_LINE = /^(\d+)(?: ?[x×] ?| )(\d+)(?:(?: ?[x×c] ?| )(\d+))?$/i;

const toCells = (lines: readonly string[]): Cells => lines.map((line) => cellsOf(line));

/** Programs write the width first or the height first, so the number of rows says which this is. */
function sizeOf([first = 0, second = first, colours]: readonly number[], rows: Cells): Size {
  const heightFirst = second !== rows.length && (first === rows.length || second === usualLength(rows));
  return heightFirst ? { width: second, height: first, colours } : { width: first, height: second, colours };
}

function fits({ width, height }: Size, rows: Cells): boolean {
  return rows.length === height && usualLength(rows) === width;
}

/** A header of one number a line: the side of a square, or both sides, or both and the colours. */
function findStackedHeader(lines: readonly string[]): Header {
  const count = lines.findIndex((line) => !/^\d\d?$/.test(tokensOf(line).join(" ")));
  if (count < 1 || count > 3) return NO_HEADER;
  const rows = toCells(lines.slice(count));
  const size = sizeOf(lines.slice(0, count).flatMap(tokensOf).map(Number), rows);
  return size.width > 2 && fits(size, rows) ? { lines: count, size } : NO_HEADER;
}

/** Whether these numbers could be the top row of the board below them. */
function couldBeRow(numbers: readonly number[], rows: Cells): boolean {
  const cells = rows.flat();
  return (
    usualLength(rows) === numbers.length &&
    cells.every((cell) => /^[\d.]+$/.test(cell)) &&
    (numbers.every((number) => number <= 9) || cells.some((cell) => cell.length > 1))
  );
}

/** Finds the lines above a board that give its size. A first line that fits both as a size and as a row is refused. */
export function parseHeader(lines: readonly string[]): Result<Header, Refusal> {
  const [first = "", ...rest] = lines;
  const numbers = SIZE_LINE.exec(tokensOf(first).join(" "))?.slice(1).filter(Boolean).map(Number);
  if (!numbers) return ok(findStackedHeader(lines));
  const rows = toCells(rest);
  const size = sizeOf(numbers, rows);
  const header = { lines: 1, size };
  if (/[x×c]/i.test(first) || !couldBeRow(numbers, rows)) {
    const [width, height] = [usualLength(rows), rows.length];
    // With one side right, the check of the board's shape names the other.
    const matchesNoSide = height > 0 && size.width !== width && size.height !== height;
    return matchesNoSide ? fail({ code: "position-size", line: numbers.join(" "), width, height }) : ok(header);
  }
  if (!fits(size, rows)) return ok(NO_HEADER);
  const isOwnFormat = numbers.length === 3 && numbers[0] === size.width;
  if (isOwnFormat || rest.every((line) => tokensOf(line).length === 1)) return ok(header);
  if (size.colours !== undefined && coloursOf(rows).length > size.colours) return ok(NO_HEADER);
  const [asRow, asSize] = [`${size.width}x${size.height + 1}`, `${size.width}x${size.height}`];
  return fail({ code: "position-header-or-row", line: numbers.join(" "), asRow, asSize });
}
