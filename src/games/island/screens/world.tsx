// Sunken Island's world: a lagoon seen from above, with its music and its explorers.

import "./world.css";
import type { ReactNode } from "react";
import { type Drawing, placed } from "../../../ui/drawing.ts";
import { oval } from "../../../ui/paths.ts";
import { pseudoRandom } from "../../../ui/pseudo-random.ts";
import { Shapes } from "../../../ui/shapes.tsx";
import type { World } from "../../../ui/world/world.ts";
import { Portrait } from "./art/portrait.tsx";
import { music } from "./music.ts";

const DEEP = "#04305c38";
const FISH: Drawing = [["M-9 0q7-7 15-1l5-4V5L6 1q-8 6-15-1z", DEEP]];
const SCHOOL: Drawing = [0, 1, 2, 3, 4, 5, 6].map((fish) => placed(pseudoRandom(fish + 1) * 90, fish * 9, 1, FISH));
const RAY: Drawing = [
  ["M0-22q10 8 44 20Q14 6 4 22H-4Q-14 6-44-2-10-14 0-22z", DEEP],
  ["M0 22q-2 20 8 38", DEEP, 2.5],
];
const TURTLE: Drawing = [
  [
    `${oval(0, 0, 16, 12)}${oval(22, 0, 6, 5)}M6-11q2-14-14-14 5 6 5 13zM6 11q2 14-14 14 5-6 5-13zM-14-6l-10-5 6 10zM-14 6l-10 5 6-10z`,
    DEEP,
  ],
];

/** Spreads `count` small paths over the drawing, which is 1600 by 1000. */
function scattered(count: number, seed: number, pathOf: (size: number) => string): string {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [
      (index * 0.618 + pseudoRandom(seed + index) * 0.05) % 1,
      (index + pseudoRandom(seed - index)) / count,
    ];
    return `M${Math.round(x * 1600)} ${Math.round(y * 1000)}${pathOf(Math.round(5 + 6 * pseudoRandom(seed * index)))}`;
  }).join("");
}

const LAGOON: Drawing = [
  ["M-40 620q160-120 300 20t330 130 300 150 420-40 330 60v100H-40z", "#04305c1c"],
  [
    "M-40 800q200-60 340 60t420 110 500 10 420-140v200H-40zM-40-20h1680v160q-200 90-380-20T760 40 330 130-40 220z",
    "#04305c20",
  ],
  [scattered(34, 3, (size) => `q${size * 9} ${-size * 5} ${size * 18} 0t${size * 18} 0`), "#9ff5ff0d", 12],
  placed(400, 150, 1.1, SCHOOL, -20),
  placed(1170, 720, -1, SCHOOL, -15),
  placed(640, 900, 0.8, SCHOOL, 20),
  placed(1150, 190, 1.1, RAY, 40),
  placed(450, 780, 1.2, TURTLE, -35),
  [scattered(90, 7, (size) => `q${size} ${-size} ${2 * size} 0t${2 * size} 0`), "#d6fbff38", 2.2],
  [scattered(70, 11, () => "h0"), "#ffffff55", 3],
];

function Backdrop(): ReactNode {
  return (
    <svg className="island-lagoon" viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Shapes shapes={LAGOON} />
    </svg>
  );
}

export const world: World = {
  colours: { background: "#0b4f86", card: "#0a3252", button: "#14568a" },
  Backdrop,
  Portrait,
  music,
};
