import { dropBlock } from "./blocks.ts";
import { advanceCells } from "./gravity.ts";
import { HELD_KEYS, moveCursor, SWAP } from "./input.ts";
import { findMatches, startClear, takeStock } from "./matches.ts";
import { sendBlocks } from "./post.ts";
import { rise } from "./rise.ts";
import { noteFall, pauseBetweenRounds } from "./series.ts";
import { framesPlayed, isOver, type Listener, type Stack } from "./stack.ts";
import { swap } from "./swap.ts";
import { judge, noteMatch, playTrial, startUnlessWaiting } from "./trial.ts";

/** Plays one frame. The rival's inbox gets the bad blocks that leave. */
export function step(stack: Stack, input: number, rival?: Stack, listener?: Listener): void {
  if (isOver(stack)) return;
  stack.frame++;
  moveCursor(stack, input);
  const paused = rival !== undefined && pauseBetweenRounds(stack, rival, listener);
  if (!paused && framesPlayed(stack) > 0) {
    if (stack.trial?.frozen) startUnlessWaiting(stack, stack.trial);
    if (!stack.settled && !stack.trial?.frozen) {
      advanceCells(stack, listener);
      const matched = findMatches(stack.cells);
      if (matched && stack.trial) noteMatch(stack, stack.trial, matched);
      if (matched) startClear(stack, matched, listener);
      takeStock(stack, listener);
      if (stack.trial) judge(stack, stack.trial);
    }
    const swapped = stack.trial ? playTrial(stack, stack.trial, input) : input & SWAP && swap(stack, stack.cursor);
    if (swapped) listener?.swapped?.();
    rise(stack, input);
    sendBlocks(stack, rival);
    if (stack.lost) listener?.toppedOut?.();
    else dropBlock(stack);
    if (stack.lost && rival) noteFall(stack);
  }
  stack.held = input & HELD_KEYS;
}
