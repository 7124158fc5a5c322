// The drawings of the places by the sea.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import * as s from "./scenery.ts";

const CORAL = "M0 0v-20l-6-9v-8M0-20l6-9v-11M0-8l-12-8-2-9M0-10l13-7 3-10M6-29l6-5";

const reef: Drawing = [
  s.MINT,
  s.COAST,
  placed(18, 74, 0.85, [[CORAL, "#a455e0", 5]]),
  placed(82, 75, -0.9, [[CORAL, "#ff9a1f", 5]]),
  placed(49, 76, 1.4, [
    [CORAL, "#d62f62", 6],
    [CORAL, "#ff6b8e", 3.4],
  ]),
  ["M26 80a10 10 0 0 1 20 0z", "#ffd23c"],
  ["M31 78q0-5 5-5t5 5m-5 0v-2", "#d9892b", 1.2],
  placed(64, 80, 1, s.ROCK),
  placed(
    80,
    20,
    1,
    [
      ["M-10 0q8-11 17-2l6-5V7L7 2q-9 9-17-2z", "#ff6a1f"],
      ["M-3-4v8m5-8v8", "white", 2],
      [oval(-6.5, -1, 1), s.HOLLOW],
    ],
    -20,
  ),
];

const beach: Drawing = [
  s.NOON,
  s.sun(82, 20),
  s.birds(8, 18),
  s.COAST,
  s.shadow(50, 76, 28),
  ["M48 72 20 48q-4-11 6-14 1-11 12-10 10-9 20 0 11-1 12 10 10 3 6 14z", "#ff8fa8"],
  ["M48 70 26 35m22 35L38 25m10 45 10-45M48 70l22-35", "#d94f7c", 1.6],
  ["M48 60V26M38 56 25 43m33 13 13-13", "#ffd3dc", 2],
  ["M24 66q24-9 48 0-4 12-24 12T24 66z", "#d94f7c"],
  [oval(48, 66, 22, 4.5), "#ffe3e6"],
  [oval(48, 60, 7.5), "#d9cdea"],
  [oval(47, 59, 6), "white"],
  placed(85, 72, 1, s.STARFISH),
];

const wreck: Drawing = [
  s.SUNSET,
  s.sun(16, 38),
  s.COAST,
  placed(
    50,
    70,
    1,
    [
      ["M2-16v-46M-16-54h36M-22-16v-14l2 3", s.DARK_WOOD, 2.8],
      ["M-15-53h34q4 12 0 26l-6-7-4 8-5-9-6 7-4-8-8 5q3-11-1-22z", "#fff1dc"],
      ["M2-63h14l-4 3 4 4H2z", s.HOLLOW],
      ["M-38-24h16v6h48l16-8Q38 6 18 8h-42q-12-8-14-32z", s.WOOD],
      ["M-35-11h71M-31-2h60", s.DARK_WOOD, 1.3],
      ["M-37-23h15v5h48l15-7", "#e8b04a", 2],
      [`M2-13l6 4 5-4 2 8 5 4-6 7H0l-3-7 5-3z${oval(-24, -7, 2.5)}${oval(-13, -7, 2.5)}`, s.HOLLOW],
    ],
    11,
  ),
  ["M0 76q22-8 46-1t54 1v24H0z", "#f2c877"],
  placed(88, 80, 0.9, s.ROCK),
];

const ANCHOR = `${oval(0, -56, 5.5)}M0-50V-1M-13-42h26M-23-20Q-18-2 0-1q18-1 23-19M-26-13l3-8 8 4M26-13l-3-8-8 4`;
const anchorage: Drawing = [
  s.DAWN,
  s.COAST,
  ["M84 45V24l11 21zM82 45V29l-8 16z", "white"],
  ["M73 47h23l-4 5H77z", "#c1272d"],
  s.shadow(46, 77, 26),
  placed(
    42,
    75,
    1.05,
    [
      [ANCHOR, "#39405c", 6.5],
      [ANCHOR, "#8791b3", 2],
      ["M4-53q18 8-4 19t1 14q22 8 36 24", "#d9892b", 2.4],
    ],
    -9,
  ),
  placed(12, 74, 0.7, s.STARFISH),
];

const cove: Drawing = [
  s.DAWN,
  s.COAST,
  ["M0 64V18l12 4 8 18 6 22zM100 62V24l-11 5-7 16-4 15z", "#b5714f"],
  ["M0 14q10 0 15 10L0 26zM100 20q-10 1-14 11l14 1z", "#4fbe52"],
  s.shadow(50, 77, 28),
  ["M35 64l-12 2-3 8m17-6-8 4-1 6m37-14 12 2 3 8m-17-6 8 4 1 6M36 58l-9-10m37 10 9-10M44 54v-9m12 9v-9", "#c1272d", 3],
  [oval(50, 62, 19, 12), "#f4432e"],
  ["M27 50c-13-3-12-18-4-22l3 11 6-9c7 6 5 18-5 20zM73 50c13-3 12-18 4-22l-3 11-6-9c-7 6-5 18 5 20z", "#f4432e"],
  [oval(44, 56, 8, 3), s.LIGHT],
  [oval(44, 43, 4.2) + oval(56, 43, 4.2), "white"],
  ["M44.5 43h0m11 0h0", s.HOLLOW, 4],
  ["M44 64q6 5 12 0", "#7a1418", 1.6],
];

const lagoon: Drawing = [
  s.NOON,
  ["M0 28q24-10 50-4t50-2v78H0z", "#fbdc92"],
  [oval(50, 54, 46, 25), "white"],
  [oval(50, 54, 43, 22.5), "#7bead2"],
  [oval(50, 55, 33, 16), s.POOL],
  placed(10, 38, 0.58, s.PALM),
  placed(91, 36, -0.5, s.PALM),
  placed(
    49,
    54,
    1.05,
    [
      [
        `M5-8q2-14-12-14 4 6 4 14zM5 8q2 14-12 14 4-6 4-14zM-12-5l-10-5 4 9zM-12 5l-10 5 4-9z${oval(20, 0, 7, 5)}`,
        "#5aa83c",
      ],
      [oval(0, 0, 16, 12), "#7a4a22"],
      ["M-6 0l3-5h6l3 5-3 5h-6zM6 0h8M-6 0h-8M3-5l3-5M3 5l3 5M-3-5l-3-5M-3 5l-3 5", "#f0c060", 1.3],
      ["M22-2.500h0m0 5h0", s.HOLLOW, 1.7],
    ],
    -18,
  ),
];

const jetty: Drawing = [
  s.SUNSET,
  s.sun(50, 34),
  ["M0 38h100v40H0z", s.POOL],
  ["M6 46h12m62-2h12M10 58h8", "#d6fff6", 1.3],
  ["M0 69q50-8 100 0v31H0z", "white"],
  ["M0 72q50-8 100 0v28H0z", "#fbdc92"],
  ["M40 42h18l14 40H22z", "#cf9048"],
  ["M38 47h21M35 53h27M32 60h32M29 68h38M25 76h45", s.DARK_WOOD, 1.2],
  ["M39 46V36m20 10V16h8M32 62V48m33 14V48M23 80V62m48 18V62", s.DARK_WOOD, 3],
  [oval(67, 23, 7), "#fff6c488"],
  ["M64 18h6l1 9h-8z", "#ffe45c"],
  ["M71 53h26q-3 9-9 9H77z", "#c1272d"],
  ["M71 53h26", "white", 2],
  [oval(23, 68, 5), "white", 3.2],
  ["M23 63h0m0 10h0m-5-5h0m10 0h0", "#e5383b", 3.4],
];

export const COASTS = { reef, beach, wreck, anchorage, cove, lagoon, jetty };
