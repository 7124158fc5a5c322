// Spreads a burst of requests over the turns of the event loop. Node would otherwise answer all those that came together
// before it read any socket again, and a match's moves would wait for a whole class to join.

import { setImmediate } from "node:timers/promises";

let last: Promise<void> = Promise.resolve();

/** Settles in a turn of the event loop of its own, after those of all earlier callers. */
export function yieldInOrder(): Promise<void> {
  last = last.then(() => setImmediate());
  return last;
}
