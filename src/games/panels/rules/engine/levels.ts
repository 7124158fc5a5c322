// SameGame's timings, and the speed, colours and delays of each of its ten levels.

import { must } from "../../../../kernel/result.ts";

// The numbers are Panel Attack's. All times are in frames.

export const FRAMES_PER_SECOND = 60;
export const COUNTDOWN = 180;
export const TIME_ATTACK = 120 * FRAMES_PER_SECOND;
export const SWAP_FRAMES = 4;
export const RISE_STEPS = 16;
export const SPEED_UP_EVERY = 900;
/** Garbage waits this long in the sender's outbox, and can drop on the opponent `TRAVEL_FRAMES` later. */
export const STAGING_FRAMES = 91;
export const TRAVEL_FRAMES = 60;

/** One row for each level. `LEVELS` names the columns. */
const LEVEL_TABLE = [
  [1, 5, 12, 41, 44, 20, 9, 121, 20, -20, 80, 160],
  [5, 5, 12, 36, 44, 18, 9, 101, 18, -16, 77, 152],
  [9, 5, 11, 31, 42, 17, 8, 81, 16, -12, 74, 144],
  [13, 5, 10, 26, 42, 16, 8, 66, 14, -8, 71, 136],
  [17, 5, 9, 21, 38, 15, 8, 51, 12, -3, 68, 128],
  [21, 5, 6, 16, 36, 14, 8, 41, 10, 2, 65, 120],
  [25, 5, 5, 13, 34, 13, 8, 31, 8, 7, 62, 112],
  [29, 5, 4, 10, 32, 12, 7, 21, 6, 12, 60, 104],
  [27, 6, 6, 7, 30, 11, 7, 11, 4, 17, 58, 96],
  [32, 6, 6, 4, 28, 10, 7, 1, 2, 22, 56, 88],
] as const;

const LEVELS = LEVEL_TABLE.map(
  ([speed, colours, hover, blockHover, flash, face, pop, health, each, combo, chain, danger]) => ({
    ...{ speed, colours, hover, blockHover, flash, face, pop, health },
    stop: { each, combo, chain, danger },
  }),
);

export type Level = Readonly<(typeof LEVELS)[number]>;
export const MAX_LEVEL = LEVELS.length;

export function levelOf(level: number): Level {
  return must(LEVELS[level - 1]);
}

/** How long a match of this many cells takes to clear. */
export function clearFrames({ flash, face, pop }: Level, cells: number): number {
  return flash + face + pop * cells;
}

/** Looks up an index in a table. Past the end, it returns the last value. */
export function lookUpClamped<Value>(table: readonly Value[], index: number): Value {
  return must(table[Math.min(index, table.length - 1)]);
}

const FRAMES_PER_ROW = [
  942, 983, 838, 790, 755, 695, 649, 604, 570, 515, 474, 444, 394, 370, 347, 325, 306, 289, 271, 256, 240, 227, 213,
  201, 189, 178, 169, 158, 148, 138, 129, 120, 112, 105, 99, 92, 86, 82, 77, 73, 69, 66, 62, 59, 56, 54, 52, 50, 48, 47,
];

export function framesPerRow(speed: number): number {
  return lookUpClamped(FRAMES_PER_ROW, speed - 1);
}
