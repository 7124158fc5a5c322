// The brief animation and the sound that accompany each event on the island map.

import key from "game-icon:key";
import { type ReactNode, useEffect, useState } from "react";
import { At, UNIT } from "../../../ui/board.tsx";
import { Glyph, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { COMMON_SOUNDS } from "../../../ui/sound/common-sounds.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../ui/sound/synth.ts";
import type { Card } from "../rules/cards/decks.ts";
import type { IslandEvent } from "../rules/events.ts";
import { SIDE } from "../rules/island.ts";
import { Artefact } from "./art.tsx";
import { CARD_ICONS } from "./cards/icons.ts";

const EVENT_SOUNDS: Readonly<Partial<Record<IslandEvent["type"], Sound>>> = {
  moved: COMMON_SOUNDS.tap,
  dried: [{ wave: "triangle", hz: 420, toHz: 672, gain: 0.16, seconds: 0.24 }],
  searched: [{ wave: "triangle", hz: 880, gain: 0.2, seconds: 0.3 }],
  gave: [{ wave: "triangle", hz: 660, gain: 0.16, seconds: 0.18 }],
  took: [{ wave: "triangle", hz: 587, gain: 0.28, seconds: 0.56 }],
  flooded: [{ wave: "triangle", hz: 300, toHz: 150, gain: 0.14, seconds: 0.34 }],
  drew: [{ wave: "noise", hz: 2800, gain: 0.12, seconds: 0.11 }],
  rose: [{ wave: "triangle", hz: 110, toHz: 176, gain: 0.32, seconds: 0.79 }],
  sank: [{ wave: "triangle", hz: 130, toHz: 65, gain: 0.32, seconds: 0.56 }],
};
const NOTHING_FOUND: Sound = [{ wave: "noise", hz: 760, gain: 0.14, seconds: 0.18 }];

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
  const sound =
    event.type === "searched" && !event.found ? NOTHING_FOUND : (EVENT_SOUNDS[event.type] ?? COMMON_SOUNDS.tap);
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
