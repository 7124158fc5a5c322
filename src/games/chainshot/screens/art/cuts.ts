// The seven gems of Chain Shot. Each colour has a cut of its own, so that it can be told by its shape alone.

import { must } from "../../../../kernel/result.ts";

export type Point = readonly [x: number, y: number];

export interface Cut {
  /** Clockwise, in a square of 100. */
  readonly outline: readonly Point[];
  readonly centre: Point;
  /** The width of the flat top, as a share of the gem's. */
  readonly table: number;
  /** Six tones, from the darkest facet to the brightest. */
  readonly tones: readonly string[];
}

/** Returns the points in a list such as `50 4, 96 50`. */
function pointsOf(list: string): Point[] {
  return list.split(", ").map((point) => {
    const [x = 0, y = 0] = point.split(" ").map(Number);
    return [x, y];
  });
}

/** Returns the corners of a regular shape, from its top. They are at each of `radii` in turn. */
function regular(corners: number, radii: readonly number[], middleY = 49): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, must(radii[corner % radii.length])];
    return [50 + radius * Math.sin(angle), middleY - radius * Math.cos(angle)];
  });
}

/** The cut of each colour, in the order of `LETTERS`: a heart, a round, a triangle, a star, a diamond, a hexagon and a drop. */
const CUTS: readonly Cut[] = [
  {
    outline: pointsOf("50 22, 63 8, 82 8, 96 24, 95 48, 50 94, 5 48, 4 24, 18 8, 37 8"),
    centre: [50, 47],
    table: 0.55,
    tones: ["#86092a", "#b8123a", "#e51f45", "#ff4a5f", "#ff8a90", "#ffd0cf"],
  },
  {
    outline: regular(10, [45]),
    centre: [50, 49],
    table: 0.56,
    tones: ["#04603c", "#08854f", "#10b065", "#2fd683", "#7cf0b0", "#d0ffe2"],
  },
  {
    outline: pointsOf("43 6, 57 6, 97 78, 90 90, 10 90, 3 78"),
    centre: [50, 59],
    table: 0.52,
    tones: ["#0b479f", "#1168cc", "#1a92f0", "#3fb8ff", "#8adcff", "#d8f6ff"],
  },
  {
    outline: regular(10, [51, 29], 53),
    centre: [50, 53],
    table: 0.42,
    tones: ["#b06a00", "#dc9400", "#f8bb12", "#ffd93b", "#ffec85", "#fffbd6"],
  },
  {
    outline: pointsOf("50 1, 94 49, 50 97, 6 49"),
    centre: [50, 49],
    table: 0.52,
    tones: ["#55209f", "#7431cf", "#964ef2", "#b478ff", "#d3abff", "#f1e2ff"],
  },
  {
    outline: regular(6, [47]),
    centre: [50, 49],
    table: 0.56,
    tones: ["#9c3400", "#cc4f04", "#f2700f", "#ff9232", "#ffba75", "#ffe6c7"],
  },
  {
    outline: pointsOf("50 2, 79 37, 89 62, 80 85, 50 96, 20 85, 11 62, 21 37"),
    centre: [50, 59],
    table: 0.54,
    tones: ["#a82678", "#d1409a", "#f266bc", "#ff92d4", "#ffbde6", "#ffeaf8"],
  },
];

export const cutOf = (colour: number): Cut => must(CUTS[colour]);
