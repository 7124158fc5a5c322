// Naval Battle in the terminal: draws both grids as text, with a legend.

import { type Cell, rowName } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { Commands } from "../../commands.ts";
import type { Naval } from "../rules/index.ts";
import { isIsland, type Options } from "../rules/options.ts";
import { cellsOf, ITEM_KINDS } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";
import { programs } from "./programs.ts";

const SYMBOLS = {
  unknown: ".",
  island: ":",
  searched: "_",
  miss: "o",
  hit: "x",
  sunk: "X",
  ship: "#",
  bomb: "b",
  sonar: "s",
  blackHole: "h",
  tornado: "t",
} as const;

const SEA_MARKS = ["unknown", "miss", "hit", "sunk"] as const;
const ISLAND_MARKS = ["island", "searched"] as const;
const CELL_WIDTH = 3;
const GAP = "    ";

/**
 * The symbol for a cell. An item's letter is a capital once the item is sprung or dug up. A sonar count shows only
 * where nothing else does.
 */
function symbolOf(options: Options, side: SideView, cell: Cell): string {
  const mark = side.marks[cell] ?? "unknown";
  const item = side.items.find((item) => item.cell === cell);
  if (item) return mark === "unknown" ? SYMBOLS[item.kind] : SYMBOLS[item.kind].toUpperCase();
  if (mark !== "unknown") return SYMBOLS[mark];
  if (side.ships.some((ship) => cellsOf(options.size, ship).includes(cell))) return SYMBOLS.ship;
  const echo = side.echoes.findLast((echo) => echo.cell === cell);
  if (echo) return `${echo.count}`;
  return isIsland(options, cell) ? SYMBOLS.island : SYMBOLS.unknown;
}

function drawGrid(options: Options, side: SideView): string[] {
  const lines = Array.from({ length: options.size }, (_, line) => line);
  const drawRow = (label: string, symbolOfColumn: (column: number) => string): string =>
    label + lines.map((column) => symbolOfColumn(column).padStart(CELL_WIDTH)).join("");
  return [
    drawRow(" ", (column) => `${column + 1}`),
    ...lines.map((row) => drawRow(rowName(row), (column) => symbolOf(options, side, row * options.size + column))),
  ];
}

function legendOf(marks: readonly (typeof SEA_MARKS | typeof ISLAND_MARKS)[number][], t: Translate): string {
  return marks.map((mark) => `${SYMBOLS[mark]} ${t(`cell.${mark}`)}`).join("  ");
}

const commands: Commands<Naval> = {
  programs,

  draw({ options, sides }, { t, names }) {
    const [left = [], right = []] = sides.map((side, seat) => [names[seat] ?? "", ...drawGrid(options, side)]);
    if (options.mode === "practice") return [...right.slice(1), "", legendOf(SEA_MARKS, t)].join("\n");
    const width = Math.max(...left.map((line) => line.length));
    const marks = options.island ? [...SEA_MARKS, ...ISLAND_MARKS] : SEA_MARKS;
    const items = ITEM_KINDS.map((kind) => `${SYMBOLS[kind]} ${t(`piece.${kind}`).toLowerCase()}`);
    return [
      ...left.map((line, index) => `${line.padEnd(width)}${GAP}${right[index]}`),
      "",
      `${SYMBOLS.ship} ship  ${legendOf(marks, t)}  0-9 sonar count`,
      `${items.join("  ")}  (a capital once sprung or dug up)`,
    ].join("\n");
  },
};

export default commands;
