import { dropBlock } from "./blocks.ts";
import { advanceCells } from "./gravity.ts";
import { HELD_KEYS, moveCursor, SWAP } from "./input.ts";
import { COUNTDOWN } from "./levels.ts";
import { findMatches, startClear, takeStock } from "./matches.ts";
import { sendBlocks } from "./post.ts";
import { rise } from "./rise.ts";
import type { Listener, Stack } from "./stack.ts";
import { swap } from "./swap.ts";

/** Plays one frame. The rival's inbox gets the bad blocks that leave. */
export function step(stack: Stack, input: number, rival?: Stack, listener?: Listener): void {
  if (stack.lost) return;
  stack.frame++;
  moveCursor(stack, input);
  if (stack.frame > COUNTDOWN) {
    if (!stack.settled) {
      advanceCells(stack, listener);
      const matched = findMatches(stack.cells);
      if (matched) startClear(stack, matched, listener);
      takeStock(stack, listener);
    }
    if (input & SWAP && swap(stack, stack.cursor)) listener?.swapped?.();
    rise(stack, input);
    sendBlocks(stack, rival);
    if (!stack.lost) dropBlock(stack);
  }
  stack.held = input & HELD_KEYS;
}
