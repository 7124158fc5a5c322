// What the bot plans from: the board as it will be once the moving panels have landed, without the hidden rows.

import { seedFromText, streamOf } from "../../../kernel/random.ts";
import {
  CLEARING,
  COLUMNS,
  colourOf,
  EMPTY,
  phaseOf,
  RESTING,
  rowAt,
  timerOf,
  VISIBLE_CELLS,
} from "../rules/engine/cell.ts";
import { copy, restore, type Snapshot, type Stack } from "../rules/engine/stack.ts";
import { step } from "../rules/engine/step.ts";
import { BREAKING_BLOCK, CLEARING_PANEL, type Grid, isColour } from "./grid.ts";

const DUMMY_STREAM = streamOf(seedFromText("guess"), "panels");
const MAX_FORECAST_FRAMES = 60;

/** Returns a copy of a stack in which the rows that a player cannot see are made up. The dimmed row is visible. */
export function withoutHiddenRows(saved: Snapshot): Stack {
  return restore({
    ...saved,
    rows: { row: saved.rows.row, stream: DUMMY_STREAM },
    freed: { row: [], stream: DUMMY_STREAM },
    ...(saved.series && { series: { ...saved.series, key: "" } }),
  });
}

/** Whether a panel is swapping, hovering or falling. */
export function isMoving({ cells, settled }: Stack): boolean {
  return !settled && cells.some((cell) => phaseOf(cell) !== RESTING && phaseOf(cell) !== CLEARING);
}

/** The board as it will be once its panels have landed. */
export interface Forecast {
  readonly stack: Stack;
  readonly grid: Grid;
  /** The frames from now until the panels have landed. */
  readonly wait: number;
  /** The frames from now until the first of the running clears ends. */
  readonly deadline: number;
  /** How many clears are running. */
  readonly clears: number;
  /** The rows in use, blocks included. */
  readonly height: number;
  readonly panels: number;
}

export function forecastOf(now: Stack): Forecast {
  const stack = copy(now);
  let wait = 0;
  for (; wait < MAX_FORECAST_FRAMES && (isMoving(stack) || stack.blocks.some(({ falling }) => falling)); wait++) {
    step(stack, 0);
  }
  const cells = stack.cells.subarray(0, VISIBLE_CELLS);
  const ends = [...new Set(cells.filter((cell) => phaseOf(cell) === CLEARING).map(timerOf))].sort((a, b) => a - b);
  const grid = new Uint8Array(
    cells.map((cell) => (phaseOf(cell) === CLEARING ? CLEARING_PANEL + ends.indexOf(timerOf(cell)) : colourOf(cell))),
  );
  for (const { breaking, row, column, width, height } of stack.blocks) {
    for (let line = row; breaking > 0 && line < row + height; line++) {
      grid.fill(BREAKING_BLOCK, line * COLUMNS + column, line * COLUMNS + column + width);
    }
  }
  const height = rowAt(grid.findLastIndex((cell) => cell !== EMPTY)) + 1;
  const deadline = wait + (ends[0] ?? Number.POSITIVE_INFINITY);
  return { stack, grid, wait, deadline, clears: ends.length, height, panels: grid.filter(isColour).length };
}
