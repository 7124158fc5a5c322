// The pictures of the islands on the campaign's map: the rivals' own, the lesson's harbour and the lighthouse.

import type { ReactNode } from "react";
import { box, type Drawing, fill, glow, Illustration, line, mirrored, place } from "../drawing.tsx";
import { boat, door, fence, house, lamp, PLASTER, RED_TILES, SLATES, tower } from "../scenery/buildings.ts";
import { CLAY, MEADOW } from "../scenery/first-islands.ts";
import { ISLANDS } from "../scenery/islands.ts";
import { bush, land, tree } from "../scenery/nature.ts";
import { LANDMARK_BOX } from "../scenery/scene.tsx";
import type { Waypoint } from "./progress.ts";

const HARBOUR: Drawing = [
  land(MEADOW, CLAY),
  place(-270, 0, 1.6, tree(MEADOW)),
  place(150, -6, 1, tower(90, 240, PLASTER, SLATES)),
  place(-20, 20, 2, house(PLASTER, RED_TILES)),
  place(270, 30, 1.2, fence),
  place(-200, 44, 1, lamp),
  place(320, 176, 1.3, boat),
];

const lighthouse = (lit: boolean): Drawing => [
  land(MEADOW, CLAY),
  lit ? [glow(0, -330, 170, "#ffe680"), mirrored(fill("M0-330l490-110v220z", "#ffe68088"))] : [],
  place(210, 10, 1.2, house(PLASTER, SLATES)),
  fill("M-84 20l34-310H50L84 20Q0 44-84 20z", PLASTER),
  fill("M-56-236H56l6 58H-62zM-69-116H69l6 58H-75z", RED_TILES[1]),
  fill(box(-40, -372, 80, 80), lit ? ["#fffdf0", "#ffc93c"] : "#323f7d"),
  line("M-66-292H66M-40-372v80M0-372v80M40-372v80", "#2b2142", 10),
  fill("M-62-370L0-440l62 70z", RED_TILES),
  place(0, 30, 1.3, door),
  place(-220, 26, 1.3, bush(MEADOW)),
];
const LIGHTHOUSE = { lit: lighthouse(true), dark: lighthouse(false) };

const RIVAL_ISLANDS = new Map(
  Object.entries(ISLANDS).map(([rival, { landmark, moving }]) => [
    rival,
    [landmark, place(moving.x, moving.y, 1, moving.drawing)],
  ]),
);

/** One island. `lit` turns on the lighthouse of the last one. */
export function Island({ waypoint, lit }: { readonly waypoint: Waypoint; readonly lit: boolean }): ReactNode {
  const drawing = waypoint === "ending" ? LIGHTHOUSE[lit ? "lit" : "dark"] : (RIVAL_ISLANDS.get(waypoint) ?? HARBOUR);
  return <Illustration className="panels-island" drawing={drawing} viewBox={LANDMARK_BOX} />;
}
