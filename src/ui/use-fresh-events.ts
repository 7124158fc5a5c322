import { useEffect, useEffectEvent, useRef } from "react";
import type { GameTypes } from "../kernel/game.ts";
import type { TableState } from "./table.ts";

/** Calls back with the events that arrive while the screen is open, and never with those that were already there. */
export function useFreshEvents<G extends GameTypes>(
  { log }: TableState<G>,
  onEvents: (events: readonly G["event"][]) => void,
): void {
  const seen = useRef(log.at(-1)?.index ?? -1);
  const notify = useEffectEvent(onEvents);
  useEffect(() => {
    const fresh = log.slice(log.findLastIndex((line) => line.index <= seen.current) + 1);
    seen.current = log.at(-1)?.index ?? -1;
    if (fresh.length > 0) notify(fresh.flatMap((line) => line.events));
  }, [log]);
}
