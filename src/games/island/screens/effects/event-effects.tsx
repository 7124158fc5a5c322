// Shows and plays each event of a match as the map reveals it, and then the match's ending.

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { IslandEvent } from "../../rules/events.ts";
import type { Ending } from "../../rules/flooding.ts";
import { Finale } from "./finale.tsx";
import { Moment } from "./moments.tsx";
import { playEvent } from "./play-event.ts";

/** No more events than this are ever moving at once. */
const MOUNTED_EVENTS = 3;

interface EventEffectsProps {
  readonly events: readonly IslandEvent[];
  /** Undefined until the last card has been shown. */
  readonly ending: Ending | undefined;
  readonly usesKeys: boolean;
}

/** Whatever happened before the board was opened is skipped. */
export function EventEffects({ events, ending, usesKeys }: EventEffectsProps): ReactNode {
  const t = useText();
  const layer = useRef<HTMLDivElement>(null);
  const [hadEnded] = useState(ending !== undefined);
  // Events uncovered by an undo have been shown before, so `fresh` is then the end of the list.
  const [seen, setSeen] = useState({ count: events.length, fresh: events.length, mounted: events.length });
  if (events.length !== seen.count) {
    const count = events.length;
    const fresh = Math.max(Math.min(seen.count, count), count - MOUNTED_EVENTS);
    setSeen({ count, fresh, mounted: Math.min(fresh, Math.max(seen.mounted, count - MOUNTED_EVENTS)) });
  }
  const play = useEffectEvent((fresh: number): void => {
    const map = layer.current?.parentElement;
    if (map) for (const event of events.slice(fresh)) playEvent(event, map, t);
  });
  useEffect(() => play(seen.fresh), [seen]);
  return (
    <div ref={layer} className="island-moments" aria-hidden="true">
      {events.map(
        (event, order) =>
          order >= seen.mounted && <Moment key={order} event={event} order={order} usesKeys={usesKeys} />,
      )}
      {ending && !hadEnded && <Finale ending={ending} />}
    </div>
  );
}
