import { useEffect, useEffectEvent, useRef } from "react";
import type { GameTypes } from "../kernel/game.ts";
import type { MatchClientState } from "./match-client.ts";

/**
 * Calls back with a match's events as they arrive, for sounds and animations. It skips those that were already in the
 * log at mount, and those of a jump.
 */
export function useNewEvents<G extends GameTypes>(
  { log, jumps }: MatchClientState<G>,
  onEvents: (events: readonly G["event"][]) => void,
): void {
  const seen = useRef({ index: log.at(-1)?.index ?? -1, jumps });
  const notify = useEffectEvent(onEvents);
  useEffect(() => {
    const before = seen.current;
    seen.current = { index: log.at(-1)?.index ?? -1, jumps };
    const newLines = log.slice(log.findLastIndex((line) => line.index <= before.index) + 1);
    if (newLines.length > 0 && jumps === before.jumps) notify(newLines.flatMap((line) => line.events));
  }, [log, jumps]);
}
