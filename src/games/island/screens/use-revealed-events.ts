import { useEffect, useEffectEvent, useRef } from "react";
import type { IslandEvent } from "../rules/events.ts";
import type { DrawAnimation } from "./use-draw-animation.ts";

/** Like `useNewEvents`, but calls back as the map reveals each event, which for a draw is some time after its move. */
export function useRevealedEvents(
  { events, jumps }: DrawAnimation,
  onEvents: (events: readonly IslandEvent[]) => void,
): void {
  const { length } = events;
  const seen = useRef({ length, jumps });
  const notifyFrom = useEffectEvent((first: number): void => onEvents(events.slice(first)));
  useEffect(() => {
    const before = seen.current;
    seen.current = { length, jumps };
    if (length > before.length && jumps === before.jumps) notifyFrom(before.length);
  }, [length, jumps]);
}
