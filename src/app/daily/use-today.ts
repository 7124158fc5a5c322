import { useSyncExternalStore } from "react";
import { type Day, dayOf, msToNextDay } from "../../kernel/calendar.ts";

/** A timer stands still while a device sleeps, so the date is looked at this often too. */
const LOOK_MS = 60_000;

function subscribe(onChange: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const look = (): void => {
    timer = setTimeout(look, Math.min(LOOK_MS, msToNextDay(Date.now())));
    onChange();
  };
  look();
  return () => clearTimeout(timer);
}

export function useToday(): Day {
  return useSyncExternalStore(subscribe, () => dayOf(Date.now()));
}
