// The brief animation and the sound that accompany each event on the island map.

import key from "game-icon:key";
import { type ReactNode, useEffect, useState } from "react";
import { At, UNIT } from "../../../ui/board.tsx";
import { Glyph, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { playSound, SOUNDS, type Sound } from "../../../ui/sound.ts";
import type { Card } from "../rules/cards/decks.ts";
import type { IslandEvent } from "../rules/events.ts";
import { SIDE } from "../rules/island.ts";
import { Artefact } from "./art.tsx";
import { CARD_ICONS } from "./cards/icons.ts";

const EVENT_SOUNDS: Readonly<Partial<Record<IslandEvent["type"], Sound>>> = {
  moved: SOUNDS.tap,
  dried: [0.4, 0.05, 420, 0.02, 0.04, 0.14, 0, 1, 9],
  searched: [0.5, 0, 880, 0.01, 0.05, 0.2, 1, 1.4, 0, 0, 440, 0.06],
  gave: [0.4, 0, 660, 0.01, 0.03, 0.1, 1, 1, 0, 0, 110, 0.04],
  took: [0.7, 0, 587, 0.02, 0.2, 0.3, 1, 1.2, 0, 0, 196, 0.07, 0.07],
  flooded: [0.35, 0.15, 300, 0.04, 0.04, 0.22, 0, 1, -5, 0, 0, 0, 0, 4],
  drew: [0.3, 0.1, 700, 0, 0.01, 0.06, 4, 1, 0, 0, 0, 0, 0, 2],
  rose: [0.8, 0, 110, 0.1, 0.25, 0.4, 0, 1, 3, 0, 0, 0, 0, 2, 6],
  sank: [0.8, 0.1, 130, 0.03, 0.14, 0.35, 0, 1, -2, 0, 0, 0, 0, 1, 9],
};
const NOTHING_FOUND: Sound = [0.35, 0.1, 190, 0.01, 0.03, 0.1, 4, 1, 0, 0, 0, 0, 0, 5];

function pictureOf(event: IslandEvent): ReactNode {
  if (event.type === "moved") return null;
  if (event.type === "took") {
    return (
      <g className="island-popup">
        <Artefact element={event.element} />
      </g>
    );
  }
  if (event.type !== "searched" && event.type !== "gave")
    return <circle className={`island-splash ${event.type}`} r={66} />;
  const element = event.type === "gave" ? event.element : event.found;
  const icon = event.type === "gave" ? CARD_ICONS[event.element] : key;
  return (
    <g className={`island-popup island-${element ?? "nothing"}`}>
      <rect
        x={-21}
        y={-25}
        width={42}
        height={50}
        rx={9}
        stroke="white"
        strokeWidth={3}
        style={{ fill: "var(--element, #596380)" }}
      />
      <Glyph path={element ? icon : UI_ICONS.close} size={32} fill="white" />
    </g>
  );
}

/** A treasure card that has just been drawn, shown in the middle of the map. */
function DrawnCard({ card }: { readonly card: Card }): ReactNode {
  const t = useText();
  return (
    <g transform={`translate(${(SIDE * UNIT) / 2} ${(SIDE * UNIT) / 2})`}>
      <g className={`island-popup island-drawn island-${card}`}>
        <rect x={-70} y={-80} width={140} height={170} rx={18} />
        <Glyph path={CARD_ICONS[card]} size={96} y={-14} fill="var(--sign, white)" />
        <text y={68}>{t(`card.${card}`)}</text>
      </g>
    </g>
  );
}

function EventEffect({ event }: { readonly event: IslandEvent }): ReactNode {
  const sound = event.type === "searched" && !event.found ? NOTHING_FOUND : (EVENT_SOUNDS[event.type] ?? SOUNDS.tap);
  useEffect(() => playSound(sound), [sound]);
  if (event.type === "drew" || event.type === "rose") return <DrawnCard card={"card" in event ? event.card : "rise"} />;
  if (event.type === "said" || !("cell" in event) || event.cell === undefined) return null;
  return (
    <At side={SIDE} cell={event.cell}>
      {pictureOf(event)}
    </At>
  );
}

/** Plays the animation and the sound of each new event once. Events from before the board was opened are skipped. */
export function EventEffects({ events }: { readonly events: readonly IslandEvent[] }): ReactNode {
  const [old, setOld] = useState(events.length);
  const [count, setCount] = useState(events.length);
  if (events.length !== count) {
    setCount(events.length);
    // Events uncovered by an undo have been shown before. Of the new ones, only the last three need to stay mounted.
    setOld(events.length < count ? events.length : Math.max(old, events.length - 3));
  }
  return events.map((event, index) => index >= old && <EventEffect key={index} event={event} />);
}
