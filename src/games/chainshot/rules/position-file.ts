import type { Refusal } from "../../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { parseTextFile } from "../../../kernel/text-file.ts";
import { MAX_COLOURS, MAX_SIDE } from "./position.ts";
import { GAP, LETTERS, type Rows, refuseShape } from "./rows.ts";

const tilesOf = (line: string): string => line.replace(/[\s,;]/g, "").toUpperCase();

/** Three numbers could also be the top row of a board three wide, and are then as long as the rows below. */
function headerOf([first = "", ...rest]: readonly string[]): number[] | undefined {
  const numbers = /^(\d+)[\s,;]+(\d+)[\s,;]+(\d+)[\s,;]*$/.exec(first)?.slice(1).map(Number);
  const couldBeRow = rest.length > 0 && [first, ...rest].every((line) => /^[\d.]{3}$/.test(tilesOf(line)));
  return couldBeRow && !(numbers?.[0] === 3 && numbers[1] === rest.length) ? undefined : numbers;
}

/** The length that most rows have, so that a wrong first row is the one that is named. */
function usualLength(rows: Rows): number | undefined {
  const lengths = rows.slice(0, MAX_SIDE + 1).map(({ length }) => length);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.toSorted((a, b) => count(b) - count(a))[0];
}

/** A sign that is one of our letters keeps its colour; the others take those that are left, in order. */
function recolour(rows: Rows, signs: readonly string[]): Rows {
  const free = [...LETTERS].filter((letter) => !signs.includes(letter));
  const letters = new Map(signs.map((sign) => [sign, LETTERS.includes(sign) ? sign : must(free.shift())]));
  return rows.map((row) => Array.from(row, (sign) => letters.get(sign) ?? GAP).join(""));
}

export function parsePositionFile(bytes: Uint8Array): Result<Rows, Refusal> {
  const text = parseTextFile(bytes);
  if (!text.ok) return text;
  const lines = text.value
    .replaceAll('"', "")
    .split("\n")
    .flatMap((line) => (tilesOf(line) === "" ? [] : line.trim()));
  const header = headerOf(lines);
  const written = lines.slice(header ? 1 : 0);
  for (const [line, row] of written.entries()) {
    const sign = /[^A-Za-z\d.\s,;]/u.exec(row)?.[0];
    // A spreadsheet's 1.0 must not pass for a tile, a gap and a tile.
    if (/[\s,;]/.test(row) && /\d\.\d/.test(row)) return fail({ code: "position-sign", row: line + 1, sign: GAP });
    if (sign) return fail({ code: "position-sign", row: line + 1, sign });
  }
  const rows = written.map(tilesOf);
  const [width = usualLength(rows), height = rows.length, colours = MAX_COLOURS] = header ?? [];
  const refusal = refuseShape(rows, width);
  if (refusal) return fail(refusal);
  if (rows.length !== height) return fail({ code: "position-height", rows: rows.length, height });
  const signs = [...new Set(rows.join("").replaceAll(GAP, ""))].sort();
  const most = Math.min(colours, MAX_COLOURS);
  return signs.length > most
    ? fail({ code: "position-colours", colours: signs.length, most })
    : ok(recolour(rows, signs));
}
