// The pictures of the islands on the campaign's map: the rivals' own, the lesson's harbour and the lighthouse.

import type { ReactNode } from "react";
import { type Drawing, glow, mirrored, placed } from "../../../../ui/drawing.ts";
import { rect } from "../../../../ui/paths.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import { boat, door, fence, house, lamp, PLASTER, RED_TILES, SLATES, tower } from "../scenery/buildings.ts";
import { ISLANDS } from "../scenery/islands/index.ts";
import { bush, CLAY, land, MEADOW, tree } from "../scenery/nature.ts";
import { LANDMARK_BOX } from "../scenery/scene.tsx";
import type { Waypoint } from "./progress.ts";

const HARBOUR: Drawing = [
  land(MEADOW, CLAY),
  placed(-270, 0, 1.6, tree(MEADOW)),
  placed(150, -6, 1, tower(90, 240, PLASTER, SLATES)),
  placed(-20, 20, 2, house(PLASTER, RED_TILES)),
  placed(270, 30, 1.2, fence),
  placed(-200, 44, 1, lamp),
  placed(320, 176, 1.3, boat),
];

const lighthouse = (lit: boolean): Drawing => [
  land(MEADOW, CLAY),
  lit ? [glow(0, -330, 170, "#ffe680"), mirrored(["M0-330l490-110v220z", "#ffe68088"])] : [],
  placed(210, 10, 1.2, house(PLASTER, SLATES)),
  ["M-84 20l34-310H50L84 20Q0 44-84 20z", PLASTER],
  ["M-56-236H56l6 58H-62zM-69-116H69l6 58H-75z", RED_TILES[1]],
  [rect(-40, -372, 80, 80), lit ? ["#fffdf0", "#ffc93c"] : "#323f7d"],
  ["M-66-292H66M-40-372v80M0-372v80M40-372v80", "#2b2142", 10],
  ["M-62-370L0-440l62 70z", RED_TILES],
  placed(0, 30, 1.3, door),
  placed(-220, 26, 1.3, bush(MEADOW)),
];
const LIGHTHOUSE = { lit: lighthouse(true), dark: lighthouse(false) };

const RIVAL_ISLANDS = new Map(
  Object.entries(ISLANDS).map(([rival, { landmark, moving }]) => [
    rival,
    [landmark, placed(moving.x, moving.y, 1, moving.drawing)],
  ]),
);

/** One island. `lit` turns on the lighthouse of the last one. */
export function IslandPicture({ waypoint, lit }: { readonly waypoint: Waypoint; readonly lit: boolean }): ReactNode {
  const drawing = waypoint === "ending" ? LIGHTHOUSE[lit ? "lit" : "dark"] : (RIVAL_ISLANDS.get(waypoint) ?? HARBOUR);
  return (
    <svg className="panels-island" viewBox={LANDMARK_BOX} aria-hidden="true">
      <Shapes shapes={drawing} />
    </svg>
  );
}
