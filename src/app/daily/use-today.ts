// Hooks that return the current UTC day and the current minute, and render again when those change.

import { useSyncExternalStore } from "react";
import { type Day, dayOf } from "../../kernel/calendar.ts";

export const MINUTE_MS = 60_000;

/** Calls back at each new minute. One long timer would stand still while the device sleeps. */
function subscribe(onChange: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const tick = (): void => {
    timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    onChange();
  };
  tick();
  return () => clearTimeout(timer);
}

export function useToday(): Day {
  return useSyncExternalStore(subscribe, () => dayOf(Date.now()));
}

/** The start of the present minute, in milliseconds since 1970. */
export function useMinute(): number {
  return useSyncExternalStore(subscribe, () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS);
}
