// The skies, grounds, plants and rocks that the places' drawings share. Each plant has its origin at its foot.
// A place is drawn in a square of 100, whose last fifth is under its name. No sky is blue, since blue means flooded.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";

export const SHADE = "#2a143033";
export const LIGHT = "#ffffff55";
export const WOOD = "#a8672f";
export const DARK_WOOD = "#66381c";
export const STONE = "#b9aeb0";
export const DARK_STONE = "#7d7189";
export const HOLLOW = "#2d2038";
export const POOL = "#2fd0c0";

function sky(top: string, horizon: string): Drawing {
  return [
    ["M0 0h100v100H0z", top],
    [14, 26, 38, 48].map((y) => [`M0 ${y + 8}q50-16 100 0V100H0z`, `${horizon}55`] as const),
  ];
}

export const DAWN = sky("#ffa9a0", "#fff0c4");
export const NOON = sky("#ffd56b", "#fffbe0");
export const MINT = sky("#a6e6b4", "#fbffd9");
export const SUNSET = sky("#f9755a", "#ffe08a");
export const DUSK = sky("#a765bd", "#ffc09a");
export const JUNGLE = sky("#3f9d63", "#e4f7a0");

function ground(far: string, near: string, front: string): Drawing {
  return [
    ["M0 54q14-13 32-4t36-1 32-1v52H0z", far],
    ["M0 63q24-8 52-4t48-1v42H0z", near],
    ["M0 76q30-7 56-2t44-3v29H0z", front],
  ];
}

export const GRASS = ground("#7cc47a", "#8fd052", "#6bb944");
export const MOSS = ground("#2f8a57", "#58ac45", "#3f943f");
export const SAND = ground("#f0b56a", "#fbdc92", "#f2c877");
export const CLAY = ground("#c9705a", "#e39a5c", "#cf814a");
export const COAST: Drawing = [
  ["M0 48h100v30H0z", POOL],
  ["M8 53h12m48-1h16m-48 4h9", "#d6fff6", 1.3],
  ["M0 62q20-5 42-1t58-3v42H0z", "white"],
  ["M0 65q20-5 42-1t58-3v39H0z", "#fbdc92"],
  ["M0 77q30-6 56-2t44-3v28H0z", "#f2c877"],
];

export const sun = (x: number, y: number): Drawing => [
  [oval(x, y, 14), "#fff6c455"],
  [oval(x, y, 8.5), "#fffbe2"],
];
export const cloud = (x: number, y: number, scale = 1): Drawing =>
  placed(x, y, scale, [["M-12 0a4 4 0 0 1 2-8 7 7 0 0 1 13-2 5 5 0 0 1 7 3 3.5 3.5 0 0 1 1 7z", "#ffffffd0"]]);
export const birds = (x: number, y: number): Drawing => [
  [`M${x} ${y}q3-3 5 1 2-4 5-1m2 6q2-2 3.5 1 1.5-3 3.5-1`, "#5b3550", 1.1],
];
export const shadow = (x: number, y: number, across: number): Drawing => [[oval(x, y, across, across / 6), SHADE]];

export const PALM: Drawing = [
  shadow(4, 0, 11),
  ["M-3 0q0-22 7-40l4 1q-6 18-5 39z", WOOD],
  ["M-2-7h4m-3-8h3.500m-2-8h3m-1-8h3", DARK_WOOD, 1],
  [
    "M6-40c-13-7-24 2-24 16 6-8 14-12 24-16zc13-7 23 3 22 17-5-8-12-13-22-17zc-9 2-13 11-10 20 3-7 6-13 10-20z",
    "#17804a",
  ],
  ["M6-40c-4-13-19-14-27-2 9-2 18-1 27 2zc4-13 18-13 26-1-8-2-17-2-26 1zc-7-7-3-16 4-18 0 6-1 12-4 18z", "#3cb84f"],
  [oval(4, -37, 2.4) + oval(9, -37, 2.4), DARK_WOOD],
];

export const PINE: Drawing = [
  shadow(2, 0, 12),
  ["M-2 0v-9h4v9z", DARK_WOOD],
  ["M0-46l9 15H5l8 12H8l8 12q-16 4-32 0l8-12h-5l8-12h-4z", "#2aa05a"],
  ["M0-46l9 15H5l8 12H8l8 12q-8 2-16 2z", "#14704a"],
  ["M-5-31q5 2 10 0M-8-19q8 3 16 0", "#0b503a88", 1.4],
];

export const BUSH: Drawing = [
  ["M-12 0a6 6 0 0 1 3-10 8 8 0 0 1 15-1A6 6 0 0 1 12 0z", "#1f8a48"],
  [oval(-3, -10, 5, 4) + oval(-9, -5, 3) + oval(5, -6, 3.5, 3), "#4fbe52"],
];

export const ROCK: Drawing = [
  ["M-9 0l2-7 6-4 7 3 3 8z", STONE],
  ["M-1-11l7 3 3 8H1l1-6z", DARK_STONE],
];

export const TUFT: Drawing = [["M-1 0l-3-5m4 5v-7m1 7 3-5", "#2c8a3c", 1.3]];

export const flower = (x: number, y: number, colour = "#ff5d8f"): Drawing => [
  [oval(x - 1.8, y, 1.7) + oval(x + 1.8, y, 1.7) + oval(x, y - 1.8, 1.7) + oval(x, y + 1.8, 1.7), colour],
  [oval(x, y, 1.1), "#ffe45c"],
];

export const STARFISH: Drawing = [
  ["M0 0v-6M0 0l6-2M0 0l4 5M0 0l-4 5M0 0l-6-2", "#f4603e", 2.8],
  [oval(0, 0, 1.2), "#ffd0a0"],
];

export const FLAME: Drawing = [
  ["M0 0c-10 0-12-10-6-17 0 3 1 4 3 5-1-6 1-11 5-14 0 7 8 10 8 18 0 5-4 8-10 8z", "#f4511e"],
  ["M0 0c-6 0-7-6-3-10l2 2q0-5 3-7c0 5 4 6 4 10 0 3-2 5-6 5z", "#ffd23c"],
];
