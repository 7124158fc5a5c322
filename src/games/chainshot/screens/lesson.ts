// Chain Shot's lesson: five moves on a small board, which make one big group and then clear it.

import type { ScriptedLesson, ScriptedStep } from "../../../ui/lesson.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupAt } from "../rules/position.ts";

// biome-ignore format: a line for each row of the board
const ROWS = [
  "RRBRR",
  "RRBYY",
  "GGBYR",
  "RGBRR",
  "RRBGG",
];
const SIDE = ROWS.length;

/** A step that frames one gem, and takes any gem of its group. The row counts from the bottom. */
function removeGroup(id: string, row: number, column: number): ScriptedStep<ChainShot> {
  return {
    id,
    move: { row, column },
    accepts: (move, { position }) => groupAt(position, move).some((spot) => spot.row === row && spot.column === column),
    highlight: `[data-cell="${(SIDE - 1 - row) * SIDE + column}"]`,
  };
}

export default function lesson(): ScriptedLesson<ChainShot> {
  return {
    setup: { options: { rows: ROWS }, players: [{ name: "" }], seed: "0".repeat(32) },
    steps: [
      removeGroup("group", 2, 1),
      removeGroup("fall", 3, 3),
      removeGroup("column", 2, 2),
      removeGroup("big", 1, 1),
      removeGroup("clear", 0, 0),
    ],
  };
}
