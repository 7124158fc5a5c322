// The garbage blocks that a player's combos and chains earn: they wait in an outbox, then go to the opponent's inbox.

import { COLUMNS } from "./cell.ts";
import { STAGING_FRAMES, TRAVEL_FRAMES } from "./levels.ts";
import { garbageWidthsFor } from "./rewards.ts";
import type { Garbage, Stack } from "./stack.ts";

/** Puts the garbage that a match earns in the outbox. A link enlarges its own chain's block, and no other. */
export function queueGarbage(stack: Stack, size: number, link: number): void {
  const due = stack.frame + STAGING_FRAMES;
  const combo = garbageWidthsFor(size).map((width) => ({ width, height: 1, due, growing: false }));
  const others = link > 0 ? stack.outbox.filter((garbage) => !garbage.growing) : stack.outbox;
  const chain = link > 0 ? [{ width: COLUMNS, height: link - 1, due, growing: true }] : [];
  stack.outbox = [...others, ...combo, ...chain];
}

/** Stops the chain's block from growing when the chain ends, so that it can be sent. */
export function closeChainGarbage(stack: Stack): void {
  stack.outbox = stack.outbox.map((garbage) => ({ ...garbage, growing: false }));
}

/** Sends the garbage whose wait is over. With no opponent, it is discarded. */
export function sendGarbage(stack: Stack, opponent: Stack | undefined): void {
  for (const garbage of stack.outbox)
    if (!garbage.growing && garbage.due <= stack.frame) send(stack, garbage, opponent);
}

function send(stack: Stack, garbage: Garbage, opponent: Stack | undefined): void {
  stack.outbox = stack.outbox.toSpliced(stack.outbox.indexOf(garbage), 1);
  stack.blocksSent++;
  if (opponent) opponent.inbox = [...opponent.inbox, { ...garbage, due: stack.frame + TRAVEL_FRAMES }];
}
