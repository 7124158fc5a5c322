// The drawings of the island's wild places.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import * as s from "./scenery.ts";

const AGAVE: Drawing = [
  s.shadow(1, 0, 20),
  ["M0 0q-18-2-28-16Q-10-15 0 0q10-15 28-16Q18-2 0 0q-16-14-12-36Q0-22 0 0q0-22 12-36Q16-14 0 0z", "#1d7f68"],
  ["M0 0q-20-8-23-29Q-5-20 0 0q5-20 23-29Q20-8 0 0q-11-20 0-42 11 22 0 42z", "#4cc08c"],
  ["M0-3v-28M-3-4l-14-18M3-4l14-18", "#d5f5a8", 1],
];
const STALK: Drawing = [
  ["M0 0v-84", "#b5dc48", 7],
  ["M2 0v-84", "#7fb535", 2.5],
  ["M-4-14h8m-8-19h8m-8-19h8m-8-19h8", "#3f7a2a", 1.8],
  ["M3-52q8-11 19-9-8 8-19 9zq11-2 17 6-10 1-17-6zM-3-33q-8-11-18-9 7 8 18 9z", "#14703f"],
];
const BANANA_TREE: Drawing = [
  s.shadow(2, 0, 13),
  ["M-4 0l2-38h4l2 38z", "#94a83c"],
  ["M0-36c-14-10-28-2-28 14 10-2 20-7 28-14zc14-10 28-2 28 14-10-2-20-7-28-14z", "#17804a"],
  [
    "M0-36c-2-16-16-21-27-14 6 9 16 13 27 14zc2-16 16-21 27-14-6 9-16 13-27 14zc-8-9-6-19 0-25 6 6 8 16 0 25z",
    "#46bd4c",
  ],
  ["M0-36q-9-11-21-13M0-36q9-11 21-13M0-36v-20", "#b9ee84", 0.9],
  ["M7-32q-7 5-4 13m4-13q-2 8 2 14m-2-14q4 6 8 9M8-24q-4 7-1 12m2-12q1 7 6 9", "#b8860b", 4.4],
  ["M7-32q-7 5-4 13m4-13q-2 8 2 14m-2-14q4 6 8 9M8-24q-4 7-1 12m2-12q1 7 6 9", "#ffdf3c", 3],
];
const MUSHROOM: Drawing = [
  s.shadow(2, 0, 13),
  ["M-6 0q2-10 1-20H5Q4-10 6 0q-6 2-12 0z", "#fff1dc"],
  [oval(0, -19, 18, 4), "#d9ae94"],
  ["M-20-20c0-24 40-24 40 0q-20 2-40 0z", "#e5383b"],
  [oval(-9, -27, 3.6, 2.8) + oval(3, -32, 3, 2.2) + oval(11, -25, 3.2, 2.5) + oval(0, -23, 2, 1.5), "white"],
];
const REEDS: Drawing = [
  ["M0 0q0-22-3-42M3 0q2-16 8-32M-3 0q-3-14-11-24M1 0q2-16 3-26", "#2f6e2c", 1.6],
  ["M-2.5-38l-1.3-9M10-29l3-8", s.DARK_WOOD, 4.4],
];

const cave: Drawing = [
  s.DUSK,
  s.CLAY,
  ["M4 78l7-30 16-22 24-11 24 13 15 23 6 27z", "#a08ea0"],
  ["M51 15l24 13 15 23 6 27H70l-2-36z", "#6f5f80"],
  ["M27 26l24-11-9 14-18 10-13 9z", s.LIGHT],
  ["M27 78q-1-41 23-41t23 41z", s.HOLLOW],
  ["M35 45l4 10 3-13 5 8 3-13 5 15 4-10 4 8 2-6-14-10z", "#a08ea0"],
  [oval(45, 63, 2.6, 1.8) + oval(55, 63, 2.6, 1.8), "#ffe45c"],
  ["M14 79l-3-13 4-3 4 8 2-13 5 4-1 17zM76 79l2-12 4-2 1 8 5-4 1 10z", "#ff8ad8"],
  ["M21 58l5 4-1 17h-3zM82 65l1 14h-3z", "#c746b0"],
];

const waterfall: Drawing = [
  s.NOON,
  s.MOSS,
  ["M0 22l38-4h24l38 6v50H0z", "#a5714f"],
  ["M26 20h48v52H26zM0 42l14-3 6 12L0 56zM100 46l-16-4-4 14 20 5z", "#7a4d3c"],
  ["M0 14q20-5 39 2v9q-8 6-14 1-6 6-13 1-6 4-12 1zM100 16q-20-6-39 0v9q8 6 14 1 6 6 13 2 6 4 12 1z", "#4fbe52"],
  ["M0 68h100v32H0z", "#58ac45"],
  [oval(50, 73, 35, 9), s.POOL],
  ["M38 17q12-3 24 0l3 54H35z", "#8ef0e4"],
  ["M43 20v22m7-14v30m7-37v17m2 8v18M41 50v14", "white", 1.8],
  [oval(37, 69, 7, 4.5) + oval(50, 68, 9, 6) + oval(63, 69, 7, 4.5), "white"],
  placed(8, 80, 1, s.BUSH),
  placed(92, 79, 0.9, s.ROCK),
];

const forest: Drawing = [
  s.NOON,
  s.sun(70, 18),
  s.MOSS,
  ["M0 58l8-28 8 24 12-34 10 32 24 2 8-28 10 26 12-28 8 30v6H0z", "#6dbb78"],
  placed(20, 74, 1.05, s.PINE),
  placed(81, 75, 1.1, s.PINE),
  placed(50, 79, 1.5, s.PINE),
  placed(33, 80, 0.22, MUSHROOM),
];

const agave: Drawing = [
  s.DAWN,
  s.sun(20, 20),
  ["M58 56l5-24h18l3 10h9l5 14z", "#dd8a70"],
  s.CLAY,
  ["M50 44V11m0 8-7-3m7 10 8-4m-8 11-8-3", "#6b7a2c", 1.6],
  [oval(50, 9, 4, 2.6) + oval(42, 14, 4, 2.4) + oval(59, 20, 4, 2.4) + oval(41, 28, 4, 2.4), "#ffbf1f"],
  placed(14, 68, 0.48, AGAVE),
  placed(87, 71, 0.52, AGAVE),
  placed(50, 78, 1.08, AGAVE),
];

const bamboo: Drawing = [
  s.JUNGLE,
  ["M8 70V0m24 70L36 0m26 70L60 0m32 70L95 0", "#3f9d6388", 4],
  s.MOSS,
  placed(22, 78, 1, STALK, -5),
  placed(48, 84, 1.15, STALK, 1),
  placed(76, 76, -1, STALK, 6),
  placed(62, 80, 0.8, s.ROCK),
];

const oasis: Drawing = [
  s.NOON,
  s.sun(20, 18),
  ["M0 52q20-22 48-6t52-6v30H0z", "#f09a4e"],
  s.SAND,
  [oval(48, 68, 38, 11), "#6bb944"],
  [oval(46, 68, 31, 8), s.POOL],
  ["M30 67h12m8 4h10", "white", 1.3],
  placed(80, 68, -1, s.PALM),
  placed(58, 59, -0.6, s.PALM),
  ["M14 58V46q2-9 6-3 4-7 7 1 4 2 4-6h6v3h-3q0 8-6 9v8h-2v-7h-9v7z", "#96552a"],
  placed(12, 74, 1.4, s.TUFT),
];

const orchard: Drawing = [
  s.DAWN,
  s.GRASS,
  placed(80, 70, -0.72, BANANA_TREE),
  placed(36, 78, 1.18, BANANA_TREE),
  ["M65 71q3-7 7-3 4-5 7 0 4-3 5 3z", "#ffdf3c"],
  ["M63 71h23l-3 9H66z", s.WOOD],
];

const glade: Drawing = [
  s.JUNGLE,
  s.MOSS,
  ["M0 0h11q-3 40 3 68H0zM100 0H90q3 40-4 66h14z", s.DARK_WOOD],
  ["M44 0h18l20 76H24z", "#fffbc455"],
  [oval(8, 4, 26, 15) + oval(92, 3, 26, 14) + oval(50, -4, 24, 10), "#14703f"],
  placed(42, 76, 1.25, MUSHROOM, -4),
  placed(74, 78, 0.7, MUSHROOM, 8),
  placed(15, 79, 0.4, MUSHROOM),
  ["M72 30h0m8 11h0M22 26h0m40-4h0", "#fffbb0", 3],
];

const perch: Drawing = [
  s.MINT,
  s.cloud(16, 24),
  s.MOSS,
  ["M22 82l8-20 14-6 24 2 12 24z", s.STONE],
  ["M58 57l10 1 12 24H60z", s.DARK_STONE],
  ["M42 46 22 76l9-3 17-22z", "#1f6fd6"],
  ["M44 48 31 78l8-6 12-21z", "#e5383b"],
  ["M51 52v6h4m2-8v8h4", s.HOLLOW, 1.8],
  ["M40 48q0-16 8-25 0-15 13-15 11 1 10 14l-5 7q4 22-16 25z", "#e5383b"],
  ["M35 55q0-22 14-28 10 3 7 13-6 11-21 15z", "#1f6fd6"],
  ["M39 39q3-9 10-12 9 3 7 12-4 5-7 1-4 4-5-1-3 3-5 0z", "#ffd23c"],
  [oval(63, 18, 5), "white"],
  [oval(63, 17, 1.8), s.HOLLOW],
  ["M68 13q13 2 8 17-2-6-5-5l-4 1q2-7 1-13z", "#4a3a48"],
  placed(88, 80, 1, s.BUSH),
  s.flower(88, 69),
];

const peaks: Drawing = [
  s.DAWN,
  s.sun(78, 20),
  ["M-6 70 20 28l24 42zM54 70l24-38 28 38z", "#a890b8"],
  ["M20 28l8 14-5-2-3 5-3-5-5 1zM78 32l9 12-6-1-3 4-3-5-4 1z", "white"],
  ["M14 74 48 8l38 66z", "#8a7aa3"],
  ["M48 8l12 21-7-3-4 9-5-8-7 3z", "white"],
  ["M48 8l38 66H56l3-18-9-14 3-14z", "#2a14504d"],
  s.cloud(24, 57, 0.9),
  ["M0 72q26-8 52-2t48-3v33H0z", "#6bb944"],
  placed(12, 79, 0.45, s.PINE),
  placed(78, 79, 0.4, s.PINE),
  placed(90, 78, 0.52, s.PINE),
];

const marsh: Drawing = [
  s.DUSK,
  s.MOSS,
  [oval(50, 69, 46, 12), "#3b7d5c"],
  ["M4 46h30m28-6h32M40 51h22", s.LIGHT, 4],
  [oval(52, 72, 21, 5), "#9bdc5a"],
  [oval(52, 61, 13, 11) + oval(45, 49, 5) + oval(59, 49, 5) + oval(39, 68, 6, 4) + oval(65, 68, 6, 4), "#5fcf3f"],
  [oval(52, 66, 7, 5.5), "#eaf7b0"],
  [oval(45, 49, 3.3) + oval(59, 49, 3.3), "white"],
  ["M45.5 49h0m13 0h0", s.HOLLOW, 3.4],
  ["M45 56q7 5 14 0", "#1f5a2c", 1.3],
  placed(16, 77, 1.25, REEDS),
  placed(86, 76, -1.1, REEDS),
  s.flower(29, 74, "#ffb0d8"),
  ["M38 24h0m22-8h0m10 14h0", "#fffbb0", 2.6],
];

export const WILDS = { cave, waterfall, forest, agave, bamboo, oasis, orchard, glade, perch, peaks, marsh };
