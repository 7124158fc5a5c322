// Test helpers that read Naval Battle layouts and marks from text diagrams. A diagram shows the top left of a grid: the cells
// left out are `.`, and `:` is an empty island cell. Two ships of a kind differ by a digit, as in `T1` and `T2`.

import { expect } from "vitest";
import { allCells, columnOf, rowOf } from "../../../kernel/grid.ts";
import type { Battle } from "../rules/battle.ts";
import { cellsOf, type Layout } from "../rules/pieces.ts";

const SHIPS = { A: "carrier", C: "cruiser", D: "destroyer", S: "submarine", T: "torpedoBoat" };
const ITEMS = { b: "bomb", s: "sonar", "@": "blackHole", "%": "tornado" };
const MARKS = { unknown: ".", miss: "o", hit: "x", sunk: "#", searched: "_", blackHole: "@", tornado: "%" };

function parseSymbols(size: number, diagram: string): string[] {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => row.trim().replaceAll(":", ".").split(/\s+/));
  if (rows.length > size || rows.some((row) => row.length > size)) throw new Error(`It does not fit: ${diagram}`);
  return allCells(size).map((cell) => rows[rowOf(size, cell)]?.[columnOf(size, cell)] ?? ".");
}

export function parseLayout(size: number, diagram: string): Layout {
  const symbols = parseSymbols(size, diagram);
  const ships = [...new Set(symbols.filter((symbol) => symbol[0] in SHIPS))].map((symbol) => {
    const cells = allCells(size).filter((cell) => symbols[cell] === symbol);
    const ship = { kind: SHIPS[symbol[0]], cell: cells[0], down: cells[1] !== cells[0] + 1 };
    expect(cells, `the cells of ${symbol}`).toEqual(cellsOf(size, ship));
    return ship;
  });
  return { ships, items: symbols.flatMap((symbol, cell) => (symbol in ITEMS ? [{ kind: ITEMS[symbol], cell }] : [])) };
}

export function expectMarks({ options: { size }, sides }: Battle, seat: number, diagram: string): void {
  const draw = (symbols) =>
    symbols.map((symbol, cell) => `${columnOf(size, cell) === 0 ? "\n" : " "}${symbol}`).join("");
  expect(draw(sides[seat].marks.map((mark) => MARKS[mark]))).toBe(draw(parseSymbols(size, diagram)));
}
