// How a match ends on the map: the helicopter lifts the team off, or the sea closes over the island.

import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { type Cell, columnOf } from "../../../../kernel/grid.ts";
import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { animate, shake } from "../../../../ui/effects/animate.ts";
import { anchorOf, cellAnchor } from "../../../../ui/effects/effects-layer.ts";
import { showBanner } from "../../../../ui/effects/floating-text.ts";
import { burst, ripple } from "../../../../ui/effects/particles.ts";
import { vibrateForPlayer } from "../../../../ui/effects/vibrate.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import type { Ending } from "../../rules/flooding.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { SIDE } from "../../rules/island.ts";
import { Piece } from "../art/pieces.tsx";
import { cellStyle } from "../map/land.tsx";
import { SOUNDS } from "../sounds.ts";
import { Helicopter } from "./event-picture.tsx";

export const FINALE_MS = 2200;
const BANNER_DELAY_MS = 900;
/** Leaves time to see which tile lost the match. */
const SEA_DELAY_MS = 350;
/** The island stays under water until the end screen comes. In a replay it then comes back, to be studied. */
const SUBMERGED_MS = 4000;
const CONFETTI = ["#ffcf40", "#ff5d8f", "#5cf0a6", "#ffffff", "#c78bff"];

const WHIRLPOOL: Drawing = [0, 60, 120, 180, 240, 300].map((degrees) =>
  placed(
    0,
    0,
    1,
    [
      ["M0 0C8-14 34-12 48 12 42-28 4-30 0 0z", "#0d55b0b0"],
      ["M1-3C8-24 40-22 48 12 44-28 4-30 1-3z", "white"],
      ["M12-5q14-4 24 8M30-30q9 5 14 14", "#d6fbff", 0.8],
    ],
    degrees,
  ),
);

function liftOff(map: Element, helicopter: Element, cell: Cell): void {
  const [x, y] = [columnOf(SIDE, cell) < SIDE / 2 ? 420 : -420, -380];
  const facing = x > 0 ? 1 : -1;
  const pose = (right: number, down: number, scale: number, tilt: number): string =>
    `translate(${right}%, ${down}%) scale(${facing * scale}, ${scale}) rotate(${tilt}deg)`;
  const flight = [
    { opacity: 0, transform: pose(-x / 3, -220, 2.6, 10), easing: "ease-out" },
    { offset: 0.25, opacity: 1, transform: pose(0, -24, 1.7, 0) },
    { offset: 0.42, opacity: 1, transform: pose(0, -20, 1.7, 0), easing: "ease-in-out" },
    { offset: 0.6, opacity: 1, transform: pose(0, -100, 2.1, 4), easing: "ease-in" },
    { offset: 0.92, opacity: 1, transform: pose(x * 0.8, y * 0.8, 3, 16) },
    { opacity: 0, transform: pose(x, y, 3.2, 16) },
  ];
  animate(helicopter, flight, { duration: FINALE_MS });
  const boarding = [{ opacity: 1 }, { offset: 0.05, opacity: 0 }, { offset: 0.95, opacity: 0 }, { opacity: 1 }];
  for (const [seat, pawn] of map.querySelectorAll("[data-pawn]").entries())
    animate(pawn, boarding, { duration: SUBMERGED_MS, delay: 480 + 80 * seat });
  const pad = cellAnchor(map, cell);
  for (const delay of [400, 650, 900]) ripple(pad, { reach: 3, delay });
  burst(pad, {
    colours: CONFETTI,
    shape: "square",
    count: 22,
    size: 0.14,
    reach: 2.6,
    fall: 1,
    duration: 900,
    delay: 1000,
  });
}

function closeSea(map: Element, whirlpool: Element): void {
  const sinking = [
    { opacity: 1, transform: "none", easing: "ease-in" },
    { offset: 0.25, opacity: 0, transform: "scale(0.55) rotate(24deg)" },
    { offset: 0.9, opacity: 0, transform: "none" },
    { opacity: 1, transform: "none" },
  ];
  for (const layer of map.querySelectorAll(".island-land, .board > svg"))
    animate(layer, sinking, { duration: SUBMERGED_MS, delay: SEA_DELAY_MS });
  const swirl = [
    { opacity: 0, transform: "scale(1.15) rotate(0deg)" },
    { offset: 0.3, opacity: 1, transform: "scale(1) rotate(110deg)" },
    { opacity: 0, transform: "scale(0.2) rotate(420deg)" },
  ];
  animate(whirlpool, swirl, { duration: FINALE_MS - SEA_DELAY_MS, delay: SEA_DELAY_MS });
  shake(map, { pixels: 9 });
}

export function Finale({
  client,
  ending: { reason, cell },
}: MatchProps<SunkenIsland> & { readonly ending: Ending }): ReactNode {
  const t = useText();
  const element = useRef<HTMLDivElement>(null);
  const escaped = reason === "escaped";
  const play = useEffectEvent((): void => {
    const map = element.current?.closest(".island-sea");
    if (!map || !element.current) return;
    if (escaped) liftOff(map, element.current, cell);
    else closeSea(map, element.current);
    const banner = {
      tone: escaped ? "gold" : "plain",
      delay: BANNER_DELAY_MS,
      duration: FINALE_MS - BANNER_DELAY_MS,
    } as const;
    const middle = anchorOf(map);
    // The helicopter leaves by the top of the map.
    const place = middle && escaped ? { ...middle, y: middle.y + middle.size * 0.36 } : middle;
    showBanner(t(escaped ? "banner.escaped" : "banner.lost"), place, banner);
    playSound(escaped ? SOUNDS.takeOff : SOUNDS.seaCloses);
    vibrateForPlayer(client, escaped ? "celebration" : "strong");
  });
  useEffect(() => play(), []);
  return escaped ? (
    <div ref={element} className="island-flying island-cell" style={cellStyle(cell)}>
      <Helicopter />
    </div>
  ) : (
    <div ref={element} className="island-flying island-whirlpool">
      <Piece>
        <Shapes shapes={WHIRLPOOL} />
      </Piece>
    </div>
  );
}
