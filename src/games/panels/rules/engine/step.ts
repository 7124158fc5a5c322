// The main loop of SameGame's engine: advances one player's board by one frame.

import { dropBlock } from "./blocks.ts";
import { sendGarbage } from "./garbage-queue.ts";
import { advanceCells } from "./gravity.ts";
import { HELD_KEYS, moveCursor, SWAP } from "./input.ts";
import { findMatches, startClear, updateChainAndActivity } from "./matches.ts";
import { applyPuzzleInput, failUnlessLink, startUnlessWaiting, updateVerdict } from "./puzzle-attempt.ts";
import { rise } from "./rise.ts";
import { pauseBetweenRounds, recordTopOut } from "./rounds.ts";
import { framesPlayed, isOver, type Stack, type StepListener } from "./stack.ts";
import { swap } from "./swap.ts";

/** Plays one frame of `stack`, in place. The garbage that it sends goes to the opponent's inbox. */
export function step(stack: Stack, input: number, opponent?: Stack, listener?: StepListener): void {
  if (isOver(stack)) return;
  stack.frame++;
  moveCursor(stack, input);
  const paused = opponent !== undefined && pauseBetweenRounds(stack, opponent, listener);
  if (!paused && framesPlayed(stack) > 0) {
    if (stack.trial?.frozen) startUnlessWaiting(stack, stack.trial);
    if (!stack.settled && !stack.trial?.frozen) {
      advanceCells(stack, listener);
      const matched = findMatches(stack.cells);
      if (matched && stack.trial) failUnlessLink(stack, stack.trial, matched);
      if (matched) startClear(stack, matched, listener);
      updateChainAndActivity(stack, listener);
      if (stack.trial) updateVerdict(stack, stack.trial);
    }
    const swapped = stack.trial
      ? applyPuzzleInput(stack, stack.trial, input)
      : input & SWAP && swap(stack, stack.cursor);
    if (swapped) listener?.swapped?.();
    rise(stack, input);
    sendGarbage(stack, opponent);
    if (stack.lost) listener?.toppedOut?.();
    else dropBlock(stack);
    if (stack.lost && opponent) recordTopOut(stack);
  }
  stack.held = input & HELD_KEYS;
}
