import { COLUMNS } from "./cell.ts";
import { STAGING, TRAVEL } from "./levels.ts";
import { widthsFor } from "./rewards.ts";
import type { Parcel, Stack } from "./stack.ts";

/** Puts what a match earns in the outbox. A link enlarges its own chain's block, and no other. */
export function earnBlocks(stack: Stack, size: number, link: number): void {
  const due = stack.frame + STAGING;
  const combo = widthsFor(size).map((width) => ({ width, height: 1, due, growing: false }));
  const others = link > 0 ? stack.outbox.filter((parcel) => !parcel.growing) : stack.outbox;
  const chain = link > 0 ? [{ width: COLUMNS, height: link - 1, due, growing: true }] : [];
  stack.outbox = [...others, ...combo, ...chain];
}

export function sealChainBlock(stack: Stack): void {
  stack.outbox = stack.outbox.map((parcel) => ({ ...parcel, growing: false }));
}

/** Sends off the blocks whose wait is over. Alone, they go nowhere. */
export function sendBlocks(stack: Stack, rival: Stack | undefined): void {
  for (const parcel of stack.outbox) if (!parcel.growing && parcel.due <= stack.frame) send(stack, parcel, rival);
}

function send(stack: Stack, parcel: Parcel, rival: Stack | undefined): void {
  stack.outbox = stack.outbox.toSpliced(stack.outbox.indexOf(parcel), 1);
  stack.blocksSent++;
  if (rival) rival.inbox = [...rival.inbox, { ...parcel, due: stack.frame + TRAVEL }];
}
