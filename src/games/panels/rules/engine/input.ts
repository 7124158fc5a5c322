// How a player's input for one frame is packed into a number, and how that input moves the cursor.

import { COLUMNS, VISIBLE_CELLS } from "./cell.ts";
import type { Stack } from "./stack.ts";

// These five bits are keys that are held down.
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const RAISE = 16;
export const HELD_KEYS = 31;
/** A swap lasts one frame and needs no release, so two swaps can follow each other. */
export const SWAP = 32;

const DIRECTIONS = UP | DOWN | LEFT | RIGHT;
const POINT_SHIFT = 6;
const REPEAT_AFTER = 12;
const REPEAT_EVERY = 3;

/** Returns the input that puts the cursor on a cell and its right neighbour, as a finger does. */
export function pointAt(index: number): number {
  return (index + 1) << POINT_SHIFT;
}

// A puzzle's undo and restart are encoded as pointing at cells past the end of the board.
export const UNDO = pointAt(VISIBLE_CELLS);
export const RESTART = pointAt(VISIBLE_CELLS + 1);

export const MAX_INPUT = RESTART | SWAP | HELD_KEYS;

export function moveCursor(stack: Stack, input: number): void {
  const pressed = input & ~stack.held & DIRECTIONS;
  if (pressed !== 0) {
    stack.direction = pressed & -pressed;
    stack.directionFrames = 0;
  } else if ((input & stack.direction) === 0) {
    stack.direction = input & -input & DIRECTIONS;
    stack.directionFrames = 1;
  } else {
    stack.directionFrames++;
  }
  const { direction, directionFrames: frames, cursor } = stack;
  const pointed = (input >> POINT_SHIFT) - 1;
  if (pointed >= 0 && pointed < VISIBLE_CELLS) stack.cursor = pointed % COLUMNS === COLUMNS - 1 ? pointed - 1 : pointed;
  else if (frames > 0 && (frames < REPEAT_AFTER || frames % REPEAT_EVERY !== 0)) return;
  else if (direction === UP && cursor + COLUMNS < VISIBLE_CELLS) stack.cursor += COLUMNS;
  else if (direction === DOWN && cursor >= COLUMNS) stack.cursor -= COLUMNS;
  else if (direction === LEFT && cursor % COLUMNS > 0) stack.cursor--;
  else if (direction === RIGHT && cursor % COLUMNS < COLUMNS - 2) stack.cursor++;
}
