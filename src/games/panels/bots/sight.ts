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
import { GHOST, isColour, type Sketch, WALL } from "./sketch.ts";

const GUESS = streamOf(seedFromText("guess"), "panels");
const LONGEST_LOOK = 60;

/** A stack to try keys on, in which what a player cannot see is made up. The dimmed row is in sight. */
export function scrub(saved: Snapshot): Stack {
  return restore({
    ...saved,
    rows: { row: saved.rows.row, stream: GUESS },
    freed: { row: [], stream: GUESS },
    ...(saved.series && { series: { ...saved.series, key: "" } }),
  });
}

/** A panel is swapping, hovering or falling. */
export function isMoving({ cells, settled }: Stack): boolean {
  return !settled && cells.some((cell) => phaseOf(cell) !== RESTING && phaseOf(cell) !== CLEARING);
}

/** The board as it will be once its panels have landed. */
export interface Sight {
  readonly stack: Stack;
  readonly sketch: Sketch;
  /** Frames from now until then, and until the first of the running clears ends. */
  readonly wait: number;
  readonly deadline: number;
  readonly clears: number;
  /** The rows in use, blocks included. */
  readonly height: number;
  readonly panels: number;
}

export function look(now: Stack): Sight {
  const stack = copy(now);
  let wait = 0;
  for (; wait < LONGEST_LOOK && (isMoving(stack) || stack.blocks.some(({ falling }) => falling)); wait++) {
    step(stack, 0);
  }
  const cells = stack.cells.subarray(0, VISIBLE_CELLS);
  const ends = [...new Set(cells.filter((cell) => phaseOf(cell) === CLEARING).map(timerOf))].sort((a, b) => a - b);
  const sketch = new Uint8Array(
    cells.map((cell) => (phaseOf(cell) === CLEARING ? GHOST + ends.indexOf(timerOf(cell)) : colourOf(cell))),
  );
  for (const { breaking, row, column, width, height } of stack.blocks) {
    for (let line = row; breaking > 0 && line < row + height; line++) {
      sketch.fill(WALL, line * COLUMNS + column, line * COLUMNS + column + width);
    }
  }
  const height = rowAt(sketch.findLastIndex((cell) => cell !== EMPTY)) + 1;
  const deadline = wait + (ends[0] ?? Number.POSITIVE_INFINITY);
  return { stack, sketch, wait, deadline, clears: ends.length, height, panels: sketch.filter(isColour).length };
}
