// A hook that reveals a move's floods and drawn cards one at a time, although the rules apply them all at once.

import { useEffect, useState } from "react";
import { eventsOf, type MatchClient } from "../../../ui/match-client.ts";
import { type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { type Island, withLevel, withPawn } from "../rules/island.ts";
import { FLOOD_MS } from "../rules/timing.ts";

export interface DrawAnimation {
  /** The island and the events as far as they have been shown. */
  readonly island: Island;
  readonly events: readonly IslandEvent[];
  /** The draws that have not been shown yet. */
  readonly pending: readonly IslandEvent[];
  readonly animating: boolean;
  /** The match client's count of jumps. */
  readonly jumps: number;
}

export function isDraw(event: IslandEvent): boolean {
  return isFlood(event) || event.type === "drew" || event.type === "rose";
}

function undoFlood(island: Island, event: IslandEvent): Island {
  if (!isFlood(event)) return island;
  const { type, cell, swept } = event;
  const restored = withLevel(island, cell, type === "sank" ? "flooded" : "dry");
  return swept.reduce((next, { seat }) => withPawn(next, seat, cell), restored);
}

/** Holds back the last move's draws. If another move arrives, the rest are shown at once. */
export function useDrawAnimation(client: MatchClient<SunkenIsland>): DrawAnimation {
  const events = eventsOf(client);
  const draws = events.filter(isDraw);
  const latest = client.log.findLast((line) => line.events.length > 0)?.events.filter(isDraw).length ?? 0;
  const { jumps } = client;
  const [counted, setCounted] = useState({ draws: draws.length, jumps });
  const shown =
    jumps === counted.jumps ? Math.max(counted.draws, draws.length - Math.max(0, latest - 1)) : draws.length;
  if (shown !== counted.draws || jumps !== counted.jumps) setCounted({ draws: shown, jumps });
  const pending = draws.slice(shown);
  const animating = pending.length > 0;

  useEffect(() => {
    if (!animating) return undefined;
    const timer = setTimeout(() => setCounted({ draws: shown + 1, jumps }), FLOOD_MS);
    return () => clearTimeout(timer);
  }, [animating, shown, jumps]);

  return {
    island: pending.reduceRight(undoFlood, client.view.island),
    events: events.slice(0, events.length - pending.length),
    pending,
    animating,
    jumps,
  };
}
