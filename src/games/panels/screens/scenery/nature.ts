// The natural things from which the islands are drawn: land, clouds, trees and plants. Each stands on its origin.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval, roundedRect } from "../../../../ui/paths.ts";
import { createPseudoRandom } from "../../../../ui/pseudo-random.ts";

/** A light, a middle and a dark shade of one material. */
export type Shades = readonly [light: string, middle: string, dark: string];

export const MEADOW: Shades = ["#b5e86a", "#6cc24f", "#3c9147"];
export const CLAY: Shades = ["#d9a06b", "#b07550", "#74483f"];
export const LEAVES: Shades = ["#9be060", "#4fb04f", "#277a48"];

const pseudoRandom = createPseudoRandom(1, 437.58);

/** Makes `count` things from numbers between 0 and 1 that look random, and are the same on every run. `along` rises evenly. */
export function scatter<Thing>(count: number, make: (along: number, a: number, b: number) => Thing): Thing[] {
  const hundredths = (seed: number): number => Math.floor(100 * pseudoRandom(seed * 12.9898 + count)) / 100;
  return Array.from({ length: count }, (_, index) =>
    make(
      Math.round((1000 * (index + hundredths(index + 0.7))) / count) / 1000,
      hundredths(index + 0.1),
      hundredths(index + 0.4),
    ),
  );
}

export const cloud = (light: string, shade: string): Drawing => [
  "M-150 0a26 26 0 0 1 22-34 44 44 0 0 1 62-30 58 58 0 0 1 110 4 40 40 0 0 1 62 26A27 27 0 0 1 150 0z",
  [light, shade],
];

/** An island with cliffs. Its top is at y = 0, its waterline at y = 125, and it is 900 wide. */
// biome-ignore format: a line for each layer
export const land = (ground: Shades, rock: Shades, sand = "#f7dfa5"): Drawing => [
  [oval(0, 128, 492, 56), "#ffffff22"],
  [oval(0, 124, 462, 42), "#ffffffaa"],
  [oval(0, 119, 446, 38), [sand, sand, rock[0]]],
  ["M-400 10l-14 62 10 44 70 16 120 4 110 8 130-4 120 2 140-8 112-18 16-44-14-62z", [rock[1], rock[2]]],
  ["M-400 20l-14 52 10 44 30 7 8-90zM-290 40l-12 92 52 3 16-90zM-130 50l-14 90 44 4 22-90zM30 50l-8 90 50 1 8-90zM190 45l-4 92 40-2 12-90z", [rock[0], rock[1]]],
  ["M330 30l-14 98 82-12 16-44-14-62zM120 50l14 91 26-2-6-92zM-200 50l10 88 22 1-6-90z", "#1a103033"],
  ["M-380 88l60 8m70 12 70 2m110-14 80 2m90 16 70-2m70-22 80-8", "#1a10302e", 4],
  [`M-412 14${"q10 34 42 18q12 24 40 6".repeat(2)}${"q20 24 42 0q18 22 41 0".repeat(6)}${"q28 18 40-6q32 16 42-18".repeat(2)}z`, ground[2]],
  [oval(0, 6, 414, 50), [ground[0], ground[1]]],
];

/** A round mass of leaves, with a scalloped edge. */
function foliage(x: number, y: number, across: number, down: number): string {
  const lobes = scatter(13, (along, size) => {
    const angle = 2 * Math.PI * along;
    return oval(
      Math.round(x + across * Math.cos(angle)),
      Math.round(y + down * Math.sin(angle)),
      Math.round(across * (0.24 + size * 0.14)),
    );
  });
  return oval(x, y, across, down) + lobes.join("");
}

// biome-ignore format: a line for each layer
export const tree = ([light, middle, dark]: Shades, fruit?: string): Drawing => [
  [oval(6, 0, 44, 8), "#10203a33"],
  ["M-18 0q12-12 9-46l-18-22h54L10-46q-2 34 10 46z", ["#3f2630", "#7a4a32", "#8a5a3c"]],
  ["M-4-6q3-16 0-32M6-14q-2-10 0-22", "#3f263055", 1.5],
  [foliage(0, -98, 52, 32), dark],
  [foliage(-3, -108, 44, 28), [middle, middle, dark]],
  [foliage(-12, -122, 24, 14) + foliage(-40, -102, 11, 7) + foliage(26, -114, 13, 8), [light, middle]],
  [scatter(14, (along, a) => `M${Math.round(along * 96 - 52)} ${Math.round(-78 - a * 40)}q3 4 7 0`).join(""), `${light}88`, 1.4],
  fruit ? [[-42, -78], [-12, -94], [20, -128], [44, -86], [12, -72], [-30, -122]].map(([x = 0, y = 0]) => [[oval(x, y, 5.5), fruit], [oval(x - 2, y - 2, 1.6), "#fffa"]]) : [],
];

export const bush = ([light, middle, dark]: Shades): Drawing => [
  ["M-70 0a28 28 0 0 1 18-44 38 38 0 0 1 70-14A34 34 0 0 1 70 0z", [middle, dark]],
  [oval(-22, -58, 16, 9) + oval(-52, -30, 9, 6) + oval(32, -42, 11, 7), light],
];

export const pine = ([light, middle, dark]: Shades): Drawing => [
  ["M-6 0v-20H6V0z", "#3f2630"],
  [0, 1, 2, 3, 4].map((tier) =>
    placed(0, -12 - tier * 26, 1 - tier * 0.16, [
      ["M0-58Q22-16 56-2q-12 8-22 0-8 12-22 2Q0 10-12 0q-14 10-22-2-10 8-22 0Q-22-16 0-58z", [dark, middle, dark]],
      ["M0-58Q-22-16-56-2q14 0 24-12 4 6 12-4 8 4 12-8 8 8 14 0 8 8 18 2Q10-38 0-58z", [middle, light]],
    ]),
  ),
];

const FROND = "M0 0q50-52 112 6l-22-10-4 12-16-18-8 12-12-16-12 12-10-12z";
export const palm = ([light, middle, dark]: Shades): Drawing => [
  ["M-11 0q0-110 44-190l12 5Q10-104 13 0z", ["#b9814f", "#7b4c33"]],
  ["M-9-30h20M-5-62l18 2M3-96l16 3M13-130l14 4M24-162l12 4", "#5d382755", 3],
  [30, -8, -48].map((degrees, rank) => [
    placed(38, -188, 1 - rank * 0.1, [FROND, [dark, middle, light][rank] ?? dark], degrees),
    placed(38, -188, rank * 0.1 - 1, [FROND, [dark, middle, light][rank] ?? dark], -degrees),
  ]),
  [oval(30, -178, 8) + oval(46, -176, 8), "#5d3827"],
];

export const grass = (colour: string): Drawing => [
  "M-22 0q0-22-14-40 22 10 26 30 0-34 8-54 8 26 8 50 8-22 28-30Q20-22 22 0z",
  colour,
];

export const flower = (petals: string): Drawing => [
  ["M0 0q-5-20 0-40", "#2c7a4b", 4],
  [0, 72, 144, 216, 288].map((degrees) => placed(0, -44, 1, [oval(0, -10, 6.5, 9), petals], degrees)),
  [oval(0, -44, 5.5), "#ffc93c"],
];

export const reeds = (stem: string): Drawing => [
  ["M-14 0q0-70-16-130M2 0q4-90 0-170M16 0q4-60 22-112", stem, 4],
  ["M-8 0q-14-60-48-86Q-28-50-22 0zM8 0q14-50 52-70Q28-40 24 0z", stem],
  ["M-24-104l-7-28M3-132l-1-30M30-90l8-24", "#7a4526", 12],
];

export const boulder = ([light, middle, dark]: Shades): Drawing => [
  ["M-56 0l8-36 32-22 42 8 24 24 8 26z", [middle, dark]],
  ["M-48-36l32-22 42 8-28 14-26 16z", light],
];

export const crystal = ([light, middle, dark]: Shades): Drawing =>
  [-28, 24, -2].map((degrees, rank) =>
    placed(
      degrees / 2,
      0,
      rank === 2 ? 1 : 0.68,
      [
        ["M-12 0l-6-76L0-104l18 28L12 0z", [middle, dark]],
        ["M-12 0l-6-76L0-104V0z", [light, middle]],
      ],
      degrees,
    ),
  );

export const mushroom = (cap: Shades): Drawing => [
  [roundedRect(-8, -36, 16, 36, 7), "#f6ead0"],
  ["M-36-28c0-44 72-44 72 0q-36 10-72 0z", [cap[0], cap[2]]],
  [oval(-16, -42, 6, 4) + oval(6, -51, 5, 3.5) + oval(19, -37, 5, 3.5), "#fff8"],
];

/** A mountain 400 high, with snow on top. */
export const peak = ([light, middle, dark]: Shades): Drawing => [
  ["M-250 0l110-190 34 14L0-400l84 170 32-12L250 0z", [middle, dark]],
  ["M-250 0l110-190 34 14L0-400l-18 130 30 70-52 90 16 110z", [light, middle]],
  ["M0-400l72 146-34-16-14 42-30-40-34 48-6-40-32 24z", "#c5d6f5"],
  ["M0-400l-18 130 12 2-34 48-6-40-32 24z", "#fff"],
];
