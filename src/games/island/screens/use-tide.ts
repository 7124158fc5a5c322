import { useEffect, useState } from "react";
import { eventsOf, type Table } from "../../../ui/table.ts";
import { type Flood, type IslandEvent, isFlood } from "../rules/events.ts";
import { type Island, withLevel, withPawn } from "../rules/island.ts";
import type { Keys } from "../rules/keys/index.ts";
import { FLOOD_MS } from "../rules/pace.ts";

interface Tide {
  /** The island and the events as far as they have been shown. */
  readonly island: Island;
  readonly events: readonly IslandEvent[];
  readonly rising: boolean;
}

function before(island: Island, { type, cell, swept }: Flood): Island {
  const ebbed = withLevel(island, cell, type === "sank" ? "flooded" : "dry");
  return swept.reduce((next, { seat }) => withPawn(next, seat, cell), ebbed);
}

/** Holds back a turn's floods, to show them one at a time. The next move shows the rest at once. */
export function useTide(table: Table<Keys>): Tide {
  const events = eventsOf(table);
  const floods = events.filter(isFlood);
  const latest = table.log.at(-1)?.events.filter(isFlood).length ?? 0;
  const { jumps } = table;
  const [counted, setCounted] = useState({ floods: floods.length, jumps });
  const shown =
    jumps === counted.jumps ? Math.max(counted.floods, floods.length - Math.max(0, latest - 1)) : floods.length;
  if (shown !== counted.floods || jumps !== counted.jumps) setCounted({ floods: shown, jumps });
  const pending = floods.slice(shown);
  const rising = pending.length > 0;

  useEffect(() => {
    if (!rising) return undefined;
    const timer = setTimeout(() => setCounted({ floods: shown + 1, jumps }), FLOOD_MS);
    return () => clearTimeout(timer);
  }, [rising, shown, jumps]);

  return {
    island: pending.reduceRight(before, table.view.island),
    events: events.slice(0, events.length - pending.length),
    rising,
  };
}
