// The vector shapes of SameGame's garbage blocks. Each cell is a box of 100.

import type { Shape } from "../../../ui/drawing.ts";
import { oval, roundedRect } from "../../../ui/paths.ts";
import { slab } from "./panel-shapes.ts";

/** A wall of dark bricks, or pale steel plate, with a stud in each corner. */
export function blockShapes(columns = 1, rows = 1, steel = false): Shape[] {
  const [width, height] = [columns * 100, rows * 100];
  const bricks: string[] = [];
  for (let y = 15, course = 0; y + 48 < height && !steel; y += 33.3, course++)
    for (let x = course % 2 ? 56 : 16; x + 88 < width; x += 80) bricks.push(roundedRect(x, y, 73, 27, 6));
  const studs = [21, width - 21].flatMap((x) => [21, height - 28].map((y) => oval(x, y, 6)));
  return [
    ...slab(steel ? "#9fb9bd" : "#7d6f9f", steel ? "#4f6a70" : "#3a2f5c", columns, rows).slice(0, 3),
    [bricks.join(""), "#ffffff1f"],
    [roundedRect(16, 5, width - 32, 4, 2), "#fff6"],
    [studs.join(""), steel ? "#33474b" : "#ffc93c"],
  ];
}

export const BLOCK_FACE: readonly Shape[] = [
  [`${roundedRect(24, 58, 52, 22, 9)}M8 14l39 15v7L6 22zM92 14 53 29v7l41-14z`, "#1a1240"],
  ["M14 27l30 11c-2 18-32 18-30-11zM86 27 56 38c2 18 32 18 30-11z", "#ffe14d"],
  [oval(32, 41, 5, 6) + oval(68, 41, 5, 6), "#1a1240"],
  ["M29 61h42l-5 11-5-7-6 8-5-8-5 8-6-8-5 7z", "#fff"],
];
