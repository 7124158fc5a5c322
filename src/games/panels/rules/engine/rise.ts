// Raises the stack of panels, by itself or by the player's key, and ends the game when it stays at the top.

import { COLUMNS, TOP_ROW, VISIBLE_CELLS } from "./cell.ts";
import { RAISE } from "./input.ts";
import { framesPerRow, levelOf, RISE_STEPS } from "./levels.ts";
import { isAtTop, pushRow, reaches, type Stack, speedOf } from "./stack.ts";

function liftOneStep(stack: Stack): void {
  if (++stack.lift < RISE_STEPS) return;
  pushRow(stack);
  stack.lift = 0;
  stack.rowsRisen++;
  if (stack.cursor + COLUMNS < VISIBLE_CELLS) stack.cursor += COLUMNS;
  if (stack.raising) stack.score++;
  stack.raising = false;
}

/** Plays one frame of stop time, shake, rise and health. */
export function rise(stack: Stack, input: number): void {
  const atTop = isAtTop(stack);
  const still = stack.busy || stack.shake > 0;
  if (stack.shake > 0) stack.shake--;
  if (atTop) stack.raising = false;
  else stack.health = levelOf(stack.level).health;
  // The raise key stops one row short of the top, so that it never loses the game.
  if (stack.rises && !still && input & RAISE && !reaches(stack, TOP_ROW - 1)) {
    stack.raising = true;
    stack.stop = 0;
  }
  if (stack.stop > 0) {
    if (!stack.clearing) stack.stop--;
    return;
  }
  if (still || !stack.rises) return;
  if (atTop) {
    stack.lost = --stack.health === 0;
  } else if (stack.raising) {
    stack.liftClock = 0;
    liftOneStep(stack);
  } else {
    const frames = framesPerRow(speedOf(stack));
    stack.liftClock += RISE_STEPS;
    if (stack.liftClock < frames) return;
    stack.liftClock -= frames;
    liftOneStep(stack);
  }
}
