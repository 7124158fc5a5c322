// The drawings of the places that people built.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import * as s from "./scenery.ts";

const SAIL: Drawing = [
  ["M1-7h10v-22H1z", "#fffaf0"],
  ["M0 0v-30M1-12h10M1-18h10M1-24h10M11-7v-22", s.DARK_WOOD, 1.2],
];

const bridge: Drawing = [
  s.DAWN,
  s.sun(76, 20),
  s.GRASS,
  placed(14, 46, 0.7, s.PINE),
  ["M44 54h12q4 14 22 30H22q18-16 22-30z", s.POOL],
  ["M42 73h8m4 4h9", "white", 1.3],
  ["M0 48q50-30 100 0v26H73a23 27 0 0 0-46 0H0z", "#d9a877"],
  ["M25 73a25 28 0 0 1 50 0", "#96603f", 5],
  ["M0 47q50-30 100 0", "#f8dcb0", 5],
  ["M6 56h8m-3 7h8m-1-12h8m54 1h9m-5 8h10m-9 7h7M44 39h12", "#a87249", 1.8],
  ["M28 38v-9m22 4V23m22 15v-9", s.DARK_WOOD, 2.4],
  [oval(28, 27, 2.8) + oval(50, 21, 2.8) + oval(72, 27, 2.8), "#ff7a3c"],
  placed(8, 81, 0.9, s.BUSH),
  placed(92, 81, 0.9, s.BUSH),
];

const dolmen: Drawing = [
  s.DUSK,
  s.sun(50, 50),
  ["M14 12h0m20-4h0m44 3h0m11 10h0", "white", 2],
  s.GRASS,
  s.shadow(52, 75, 36),
  ["M22 75l3-38h15l1 38zM60 75l1-38h14l5 38z", s.STONE],
  ["M34 37h6l1 38h-7zM69 37h6l5 38h-9zM25 37h15v8H24zM61 37h14l1 8H61z", s.DARK_STONE],
  ["M11 36l7-13 40-4 27 6 5 12-36 4z", "#cfc6c8"],
  ["M11 36l42-1 34-5 3 7-36 4z", "#978ba0"],
  ["M18 23l26-3q-2 8-9 5-4 7-10 2-4 3-9 1z", "#6bb944"],
  ["M29 58a2 2 0 1 1 2 2 4 4 0 1 1 3-6", "#ffe98a", 1.2],
  placed(48, 77, 1, s.TUFT),
  s.flower(11, 73, "white"),
  s.flower(89, 74),
];

const hut: Drawing = [
  s.MINT,
  s.SAND,
  placed(88, 68, -0.95, s.PALM),
  s.shadow(46, 76, 30),
  ["M26 64v12m38 0V64", s.DARK_WOOD, 3.4],
  ["M22 42h46v24H22z", "#d99a4e"],
  ["M27 44v21m6 0V44m24 0v21m6 0V44", s.WOOD, 1.3],
  ["M38 66V54a7 7 0 0 1 14 0v12z", s.HOLLOW],
  ["M19 66h52M40 67l-2 11m12-11 2 11m-13-6h12", s.DARK_WOOD, 2],
  ["M45 12q12 22 35 33l-8 3-5-3-6 4-6-3-7 3-7-3-6 3-6-4-6 3-13-3q23-11 35-33z", "#f7c948"],
  ["M45 12q12 22 35 33l-8 3-5-3-6 4-6-3z", "#d9992b"],
  ["M35 28q10 4 20 0M25 38q20 6 40 0M42 8l3 6 3-6", "#a86a1c", 1.4],
];

const camp: Drawing = [
  s.DUSK,
  ["M80 8a10 10 0 1 0 9 14 9 9 0 0 1-9-14z", "#fff6c4"],
  ["M12 14h0m22-5h0m24 7h0", "white", 2],
  s.MOSS,
  placed(10, 62, 0.85, s.PINE),
  [oval(76, 72, 22, 9), "#ffd23c55"],
  ["M32 30l22 3 16 38-16 5z", "#d9531e"],
  ["M32 30 8 75l46 1z", "#ff9a3c"],
  ["M32 44 21 75h21z", s.HOLLOW],
  ["M32 44q-2 18-15 25l4 6q9-12 11-31z", "#ffe0a3"],
  ["M32 31V20", s.DARK_WOOD, 1.5],
  ["M32 19l10 3-10 4z", "#ffe45c"],
  ["M69 78l19-5m-19 0 19 5", s.DARK_WOOD, 3.6],
  placed(78, 74, 1, s.FLAME),
];

const lookout: Drawing = [
  s.NOON,
  s.cloud(17, 32),
  s.birds(74, 24),
  s.MOSS,
  ["M40 40l22 17-28 19m26-36L38 57l28 19", s.WOOD, 2.2],
  ["M41 38 33 78m26-40 8 40M38 20v12m24 0V20", s.DARK_WOOD, 3.2],
  ["M33 30h34l-2 13H35z", "#d99a4e"],
  ["M41 31v11m9 0V31m9 0v11M33 30h34", s.WOOD, 1.6],
  ["M27 21 50 6l23 15z", "#d9482f"],
  ["M50 6l23 15H54z", s.SHADE],
  ["M51 27l17-3", "#3a3550", 3],
  placed(18, 80, 1.2, s.BUSH),
  placed(84, 78, 0.75, s.PINE),
];

const obelisk: Drawing = [
  s.SUNSET,
  s.sun(50, 15),
  s.SAND,
  ["M60 72l36 4-2 3-40-2z", s.SHADE],
  ["M40 69l3-49h14l3 49z", "#b8506a"],
  ["M53 20h4l3 49h-6z", "#7f3457"],
  ["M43 20l7-12 7 12z", "#ffcf33"],
  [`${oval(48, 28, 2)}M45 36l2-2 2 2 2-2M48 41v7m-3-5h6M45 56l3-4 3 4zM45 62h6`, "#ffe6a3", 1.2],
  ["M35 67h30v5h5v6H30v-6h5z", "#96465f"],
  ["M35 67h30v2H35zM30 72h40v2H30z", s.LIGHT],
  placed(15, 68, 0.55, s.PALM),
  placed(86, 66, -0.45, s.PALM),
];

const windmill: Drawing = [
  s.MINT,
  s.cloud(85, 22, 0.9),
  s.GRASS,
  ["M0 68q18-6 38 0v14H0z", "#f7c948"],
  ["M5 76v-8m6 9V67m6 9v-9m6 10V67", "#c98a26", 1.3],
  s.shadow(54, 77, 22),
  ["M34 77l6-42h20l6 42z", "#fff1dc"],
  ["M54 35h6l6 42h-9z", "#dfbfa0"],
  ["M37 37q2-16 13-18 11 2 13 18z", "#d9482f"],
  ["M45 77v-9a5 5 0 0 1 10 0v9z", s.DARK_WOOD],
  [35, 125, 215, 305].map((degrees) => placed(50, 35, 1.05, SAIL, degrees)),
  [oval(50, 35, 3), s.HOLLOW],
  s.flower(80, 73, "#e5383b"),
  s.flower(90, 69, "#e5383b"),
];

const keep: Drawing = [
  s.DAWN,
  s.birds(8, 20),
  s.GRASS,
  ["M14 76V50h6v4h5v-4h50v4h5v-4h6v26z", "#978ba0"],
  ["M34 77V36l-4-4V20h8v5h7v-5h10v5h7v-5h8v12l-4 4v41z", "#cfc6c8"],
  ["M58 25h4v-5h8v12l-4 4v41h-8z", "#a398ab"],
  ["M34 36h32M37 52h6m12 4h7m-25 8h4M18 62h8m48 3h8", s.DARK_STONE, 1.4],
  ["M43 77V66a7 7 0 0 1 14 0v11zM47 50v-7a3 3 0 0 1 6 0v7z", s.HOLLOW],
  ["M47 62v15m6 0V62m-9 7h12", s.WOOD, 1.2],
  ["M50 20V5", s.HOLLOW, 1.4],
  ["M50 5q9-2 18 2l-5 3 4 4q-8-3-17-1z", "#e5383b"],
  placed(24, 80, 0.9, s.BUSH),
];

const well: Drawing = [
  s.NOON,
  s.GRASS,
  placed(88, 64, 1.1, s.BUSH),
  s.shadow(53, 77, 28),
  ["M28 57v17q22 9 44 0V57z", s.STONE],
  ["M28 67q22 8 44 0M39 62v8m14-6v7m11-9v7m-18 2v7m14-8v7", s.DARK_STONE, 1.3],
  [oval(50, 57, 22, 6.5), "#e3dcdc"],
  [oval(50, 57, 16, 3.8), s.HOLLOW],
  ["M31 57V28m38 0v29M31 36h45v7h4", s.DARK_WOOD, 3],
  ["M50 36v9", "#7a5a30", 1.3],
  ["M44 44h12l-2 10h-8z", s.WOOD],
  ["M20 30l11-18h38l11 18z", "#d9482f"],
  ["M28 18h44M24 24h52", "#9c2a20", 1.4],
  s.flower(14, 71),
  s.flower(21, 77, "white"),
  s.flower(85, 75, "#b06cf0"),
];

const totem: Drawing = [
  s.MINT,
  s.MOSS,
  placed(12, 72, 0.8, s.PINE),
  placed(89, 72, 0.7, s.PINE),
  ["M40 20 13 14q2 17 27 19zM60 20l27-6q-2 17-27 19z", "#e5383b"],
  ["M38 24l-17-4m17 9-12-2m36-3 17-4m-17 9 12-2", "#fff1dc", 1.8],
  ["M38 36V16q12-12 24 0v20z", "#ffb52e"],
  ["M38 36h24v21H38z", "#17a398"],
  ["M37 57h26v22H37z", "#c8552d"],
  [
    `${oval(44, 20, 4) + oval(56, 20, 4) + oval(44, 43, 3.6) + oval(56, 43, 3.6)}M41 62h7v4h-7zm11 0h7v4h-7zM42 70h16v5H42z`,
    "white",
  ],
  [
    `${oval(44, 20, 1.8) + oval(56, 20, 1.8) + oval(44, 43, 1.6) + oval(56, 43, 1.6) + oval(50, 52, 5, 2.2)}M46 25h8l-4 9z`,
    s.HOLLOW,
  ],
  ["M38 36h24M38 57h24M46 70v5m4 0v-5m4 0v5M45 64h0m10 0h0", s.HOLLOW, 1.5],
  ["M58 13l4 3v41h1v22h-5z", s.SHADE],
];

const ruins: Drawing = [
  s.SUNSET,
  s.sun(72, 30),
  s.GRASS,
  ["M17 72V28h10v44zm25 0V28h10v44zm27 0V48l4 3 6-7v28zM13 18h34l4 4 6 1v7H13z", "#fff1dc"],
  ["M25 31v40m25 0V31m27 18v22M14 29h42M30 19l2 5-2 4", "#cfae96", 2],
  ["M11 71h74v7H11z", "#dfc6ae"],
  ["M56 79l1-9 20 2-1 9z", "#fff1dc"],
  [oval(77, 76.5, 3, 4.6), "#bf9c84"],
  ["M15 19q10 8 3 16t6 16-4 18", "#1f8a48", 1.8],
  [oval(16, 19, 5, 3) + oval(23, 29, 3, 2) + oval(15, 40, 3, 2) + oval(27, 52, 3, 2) + oval(19, 62, 3, 2), "#3cb84f"],
  placed(36, 80, 0.7, s.BUSH),
];

export const BUILDINGS = { bridge, dolmen, hut, camp, lookout, obelisk, windmill, keep, well, totem, ruins };
