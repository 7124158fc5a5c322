// The columns of an event that hold its round's clock.

import type { EventRow } from "./tables.ts";

/** How often a round under way is looked at. An arena pairs its players then. */
const TICK_MS = 1000;

type ClockColumns = Pick<EventRow, "ends_at" | "paused_ms_left" | "due_at">;

export const NO_CLOCK: ClockColumns = { ends_at: null, paused_ms_left: null, due_at: null };

export function runningClock(endsAt: number, tickMs = TICK_MS): ClockColumns {
  return { ...NO_CLOCK, ends_at: endsAt, due_at: Math.min(endsAt, Date.now() + tickMs) };
}

export function msLeftOf({ ends_at, paused_ms_left }: ClockColumns): number {
  return paused_ms_left ?? Math.max(0, (ends_at ?? 0) - Date.now());
}
