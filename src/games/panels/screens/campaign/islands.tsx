// The SVG pictures of the islands on the campaign's map: one each for the lesson, the rivals and the ending.

import type { ReactNode } from "react";
import { Shapes } from "../../../../ui/shapes.tsx";
import { oval, roundedRect, type Shape } from "../../../../ui/tile-art.ts";
import { CREAM, GOLD, INK } from "./faces.ts";
import type { Waypoint } from "./progress.ts";

const WOOD = "#8a5a3c";
const RED = "#e5484d";

const tree = (x: number, y: number): Shape[] => [
  [roundedRect(x - 3, y - 18, 6, 18, 2), WOOD],
  [oval(x, y - 28, 17, 15), "#2f9151"],
  [oval(x - 7, y - 27, 3) + oval(x + 3, y - 35, 3) + oval(x + 8, y - 23, 3), RED],
];
const tower = (x: number, width: number, height: number, wall: string, roof: string): Shape[] => [
  [roundedRect(x - width / 2, 80 - height, width, height, 2), wall],
  [`M${x - width / 2 - 5} ${82 - height}L${x} ${62 - height}l${width / 2 + 5} 20z`, roof],
  [`M${x - 5} 80v-9a5 5 0 0 1 10 0v9z`, WOOD],
];
const peak = (x: number, height: number, rock: string, cap: string): Shape[] => [
  [`M${x - height * 0.6} 80L${x} ${80 - height}L${x + height * 0.6} 80z`, rock],
  [`M${x} ${80 - height}l12 20-7-3-5 7-5-7-7 3z`, cap],
];
const reed = (x: number, y: number, tip: string): Shape[] => [
  [roundedRect(x - 1.5, y, 3, 80 - y, 1), "#2c6e49"],
  [roundedRect(x - 4, y - 6, 8, 18, 4), tip],
];

// biome-ignore format: a line for each island, with its ground and what stands on it
const ISLANDS: Readonly<Record<Waypoint, readonly [ground: string, ...Shape[]]>> = {
  lesson: ["#a5d86e", ...tree(122, 78), ...tower(72, 54, 34, CREAM, RED), [roundedRect(51, 54, 11, 11, 2) + roundedRect(82, 54, 11, 11, 2), "#5aa9e6"], [oval(72, 39, 4), GOLD]],
  pip: ["#8fd164", ...tree(62, 70), ...tree(30, 82), ...tree(92, 74)],
  moss: ["#6aa86b", [oval(56, 82, 32, 9), "#4aa3b8"], [oval(58, 82, 9, 3.5), "#b5e67f"], ...reed(24, 46, WOOD), ...reed(38, 30, WOOD), ...reed(70, 26, WOOD), ...reed(84, 38, WOOD)],
  brisa: ["#e6d06a", ...tower(56, 28, 44, CREAM, "#2f8f83"), ["M56 36L30 18l9-9zl18-26 9 9zl26 18-9 9zL38 62l-9-9z", RED], [oval(56, 36, 4), INK]],
  tock: ["#c4bba8", ...tower(30, 20, 22, "#e8c08a", RED), ...tower(62, 32, 58, "#d9a05b", "#5b6c92"), [oval(62, 41, 12), CREAM], ["M60.5 32h3v8h6v3h-9z", INK]],
  ember: ["#9c6552", ...peak(58, 64, "#5f3a3f", "#ff7a33"), [oval(58, 15, 7), GOLD], [oval(72, 8, 4) + oval(44, 9, 3), "#ff7a33"], [oval(44, 86, 16, 4), "#ff7a33"]],
  nacre: ["#ffe9c4", [oval(56, 84, 34, 8), "#5fd6d0"], ["M46 78L22 48q4-16 18-15 16-16 32 0 14-1 18 15L66 78z", "#f78fbc"], ["M52 76L40 34l16 34 16-34-12 42z", "#d9568f"], [oval(56, 70, 9), "#fff"]],
  gale: ["#e4edf7", ...peak(84, 54, "#8fa3c4", "#fff"), ...peak(52, 72, "#66799f", "#fff"), [roundedRect(10, 34, 34, 9, 4.5) + roundedRect(70, 12, 30, 8, 4), "#fff"]],
  umbra: ["#6b58ad", ...tower(32, 18, 34, "#4a3596", "#b08cf0"), ...tower(62, 28, 56, "#4a3596", "#b08cf0"), [oval(62, 42, 5, 7), GOLD], ["M100 4a12 12 0 1 0 11 17 10 10 0 0 1-11-17z", GOLD]],
  ending: ["#a5d86e", ...tree(38, 80), ...tower(80, 26, 60, CREAM, RED), ["M67 40h26v9H67zM67 57h26v8H67z", RED], [roundedRect(71, 24, 18, 12, 3), INK]],
};
const BEAMS: readonly Shape[] = [
  ["M80 30L0 10v36zl80-20v36z", "#ffd84d99"],
  [roundedRect(71, 24, 18, 12, 3), GOLD],
];

/** One island. `lit` turns on the lighthouse of the last one. */
export function Island({ waypoint, lit }: { readonly waypoint: Waypoint; readonly lit: boolean }): ReactNode {
  const [ground, ...scenery] = ISLANDS[waypoint];
  const land: Shape[] = [
    [oval(80, 94, 80, 24), "#ffffff40"],
    ["M8 80v10c0 28 144 28 144 0V80z", "#b98a5a"],
    [oval(80, 80, 72, 21), ground],
  ];
  return (
    <svg className="panels-island" viewBox="0 0 160 120" aria-hidden="true">
      <Shapes shapes={[...land, ...scenery, ...(lit && waypoint === "ending" ? BEAMS : [])]} />
    </svg>
  );
}
