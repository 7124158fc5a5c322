// The drawings of the places that the home page's picture also shows.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import * as s from "./scenery.ts";

export const lighthouse: Drawing = [
  s.DUSK,
  s.COAST,
  ["M50 21 0 6v30zl50-15v30z", "#fff3a099"],
  ["M22 80l7-13 13-5h20l11 6 7 12z", s.DARK_STONE],
  ["M22 80l7-13 13-5h8l-9 8-3 10z", s.STONE],
  ["M38 69l5-41h14l5 41q-12 4-24 0z", "#fffaf0"],
  ["M42 36h16l1.1 9H40.900zM39.8 54h20.400l1.1 9H38.700z", "#e5383b"],
  ["M52 28h5l5 41-8 2z", s.SHADE],
  ["M44 16h12v11H44z", "#ffe45c"],
  ["M41 28h18M44 17v10m12 0V17m-6 0v10", s.HOLLOW, 1.8],
  ["M41 17l9-10 9 10z", "#c1272d"],
  ["M47 71v-5a3 3 0 0 1 6 0v5zM48.5 47h3v5h-3z", s.HOLLOW],
  placed(86, 78, 0.7, s.ROCK),
];

export const palms: Drawing = [
  s.SUNSET,
  s.sun(52, 42),
  s.SAND,
  placed(84, 66, -0.6, s.PALM),
  placed(26, 76, 1.15, s.PALM),
  placed(70, 77, -0.92, s.PALM),
  ["M28 58q19 17 40 2-19 5-40-2z", "#e5383b"],
  ["M28 58q19 11 40 2", "white", 1.2],
];

export const volcano: Drawing = [
  s.SUNSET,
  [oval(56, 15, 9, 7) + oval(69, 10, 11, 7) + oval(85, 9, 9, 5), "#6b4658"],
  s.CLAY,
  ["M6 78q24-20 33-50h22q9 30 33 50z", "#6f5169"],
  ["M54 28h7q9 30 33 50H62l4-14-8-12z", "#48334f"],
  ["M39 28h22l4 12-5-2 1 12-6-9-3 13 4 12-3 10-3-10-4-12-1-13-5 6 1-9-5 1z", "#ff5a1f"],
  ["M50 30v22l3 13", "#ffc533", 1.8],
  ["M40 29l-4-12 8 6 5-16 4 15 9-7-2 14q-10 3-20 0z", "#ffc533"],
  [oval(29, 17, 2) + oval(70, 25, 2) + oval(37, 8, 1.5), "#ffe98a"],
  placed(12, 81, 0.9, s.BUSH),
  placed(88, 81, 0.8, s.BUSH),
];

export const pyramid: Drawing = [
  s.MINT,
  s.sun(18, 20),
  s.MOSS,
  ["M12 77l3-12h6l3-12h6l3-12h6V22h22v19h6l3 12h6l3 12h6l3 12z", "#f2bd55"],
  ["M55 22h6v19h6l3 12h6l3 12h6l3 12H60z", "#d18f35"],
  ["M22 65h56M31 53h38M39 41h22", "#9c6222", 1.6],
  ["M44 38h12l5 39H39z", "#ffe6a3"],
  ["M44 44h12m-13 6h14m-15 6h16m-17 6h18m-18 6h18m-19 6h20", "#c98a36", 1.2],
  ["M36 17h28v6H36z", "#c8452c"],
  ["M46 27h8v11h-8z", s.HOLLOW],
  placed(9, 81, 1, s.BUSH),
  placed(92, 81, 1.1, s.BUSH),
];

export const giant: Drawing = [
  s.DAWN,
  s.cloud(82, 22),
  s.GRASS,
  ["M11 62l1-20q6-4 11 0l1 20zM79 62l1-16q5-3 9 0l1 16z", "#a08ea0"],
  s.shadow(54, 77, 26),
  ["M30 78l5-12-1-44q16-8 32 0l-1 44 5 12zM29 32h6v22h-5zM65 32h6l-1 22h-5z", "#a89fb0"],
  ["M57 19l9 3-1 10h6l-1 22h-5v12l5 12H58z", s.DARK_STONE],
  ["M36 21V10q14-5 28 0v11q-14-4-28 0z", "#c8553d"],
  ["M36 32h11v8H37zM53 32h11l-1 8H53z", "#4d4260"],
  [oval(42, 37, 2.6, 1.6) + oval(58, 37, 2.6, 1.6), "white"],
  ["M48 31h4l5 21H43z", "#d3ccd6"],
  ["M43 53h14M42 60q8-2 16 0M37 68q13 4 26 0", "#4d4260", 1.8],
  s.flower(20, 74),
  s.flower(82, 73, "white"),
];

export const temple: Drawing = [
  s.DAWN,
  s.cloud(16, 20, 0.9),
  s.GRASS,
  placed(92, 66, 0.8, s.PINE),
  ["M26 36h48v32H26z", "#7a4a58"],
  ["M24 36h7v32h-7zm15 0h7v32h-7zm15 0h7v32h-7zm15 0h7v32h-7z", "#fffaf0"],
  ["M30 38v29m15 0V38m15 0v29m15 0V38", "#d9c3b4", 2],
  ["M14 32 50 11l36 21z", "#d9482f"],
  ["M29 29 50 17l21 12z", "#ffe6b0"],
  [oval(50, 24.5, 3), "#e8a317"],
  ["M19 32h62v6H19zM19 67h62v5H19z", "#f6e7d2"],
  ["M13 72h74v6H13z", "#d9c3b4"],
  placed(8, 81, 0.8, s.BUSH),
];

export const heliport: Drawing = [
  s.NOON,
  ["M0 32q20-12 44-4t56-4v76H0z", "#7cc47a"],
  ["M0 42q50-12 100 0v58H0z", "#6bb944"],
  ["M84 40V9", s.HOLLOW, 1.8],
  ["M84 9 62 13v5l22 2z", "#f4511e"],
  ["M78 10v9.400l-5-.4v-8zM68 12v6.500l-3-.3v-5.700z", "white"],
  [oval(50, 55, 44, 26), "#2a3048"],
  [oval(50, 51, 44, 26), "#4b5572"],
  [oval(50, 51, 35, 20), "#ffd23c", 3.2],
  ["M39 39h6l-.4 9h10.800l-.4-9h6l3 24h-8l-.4-10H44.400L44 63h-8z", "white"],
  [
    oval(10, 51, 2.2) + oval(90, 51, 2.2) + oval(24, 33, 2) + oval(76, 33, 2) + oval(24, 69, 2.2) + oval(76, 69, 2.2),
    "#ff7a59",
  ],
];
