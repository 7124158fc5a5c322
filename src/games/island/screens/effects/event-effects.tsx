// Shows and plays each event of a match as the map reveals it, and then the match's ending.

import { type ReactNode, useRef, useState } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { IslandEvent } from "../../rules/events.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import type { DrawAnimation } from "../use-draw-animation.ts";
import { useRevealedEvents } from "../use-revealed-events.ts";
import { EventPicture } from "./event-picture.tsx";
import { Finale } from "./finale.tsx";
import { playEvent } from "./play-event.ts";

const MAX_EVENTS_AT_ONCE = 3;

interface EventEffectsProps extends MatchProps<SunkenIsland> {
  readonly animation: DrawAnimation;
  readonly usesKeys: boolean;
}

/** Events from before the board was opened get no effect. */
export function EventEffects({ client, animation, usesKeys }: EventEffectsProps): ReactNode {
  const t = useText();
  const layer = useRef<HTMLDivElement>(null);
  const ending = animation.animating ? undefined : client.view.ending;
  const [hadEnded] = useState(ending !== undefined);
  const [played, setPlayed] = useState<readonly IslandEvent[]>([]);
  useRevealedEvents(animation, (events) => {
    const latest = events.slice(-MAX_EVENTS_AT_ONCE);
    const map = layer.current?.parentElement;
    if (map) for (const event of latest) playEvent(event, { map, client, t });
    setPlayed([...played, ...latest]);
  });
  return (
    <div ref={layer} className="island-effects" aria-hidden="true">
      {[...played.entries()].slice(-MAX_EVENTS_AT_ONCE).map(([order, event]) => (
        <EventPicture key={order} event={event} order={order} usesKeys={usesKeys} />
      ))}
      {ending && !hadEnded && <Finale client={client} ending={ending} />}
    </div>
  );
}
