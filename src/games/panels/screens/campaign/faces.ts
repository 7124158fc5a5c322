// The shapes and colours of the faces of the campaign's eight rivals. `portrait.tsx` draws them.

import { oval, roundedRect, type Shape } from "../../../../ui/tile-art.ts";
import type { Rival } from "../../rules/rivals.ts";

export const INK = "#1f2a44";
export const CREAM = "#fff6e3";
export const GOLD = "#ffc94d";
const BLUSH = "#ff8fa3";

/** A face in a square of 100. `ears` and `marks` are drawn on the left, and mirrored. */
interface Face {
  readonly background: string;
  readonly skin: string;
  readonly coat: string;
  readonly head: string;
  readonly ears: readonly Shape[];
  readonly marks: readonly Shape[];
  readonly eye: readonly [x: number, y: number];
  /** A beak, which is drawn in place of the mouth. */
  readonly beak?: string;
}

// biome-ignore format: a line for each part of a face
export const FACES: Readonly<Record<Rival, Face>> = {
  pip: {
    background: "#bfe8ff", skin: "#ffd84d", coat: "#f5b82e", head: oval(50, 58, 30, 28), eye: [38, 56],
    ears: [],
    marks: [["M51 16Q24 16 21 44l9-6 7 7 7-7 7 6z", CREAM], [oval(36, 28, 3), "#e8cfa0"], [oval(29, 67, 5, 3.5), BLUSH]],
    beak: "M41 66l9-6 9 6-9 9z",
  },
  moss: {
    background: "#e9f5c4", skin: "#5fb760", coat: "#8a5a3c", head: oval(50, 60, 37, 24), eye: [30, 38],
    ears: [[oval(30, 38, 14), "#5fb760"]],
    marks: [[oval(30, 38, 10), CREAM], [oval(46, 56, 1.5), INK], [oval(23, 62, 6, 4), "#9bd97f"], ["M51 90l-15-7v15z", GOLD]],
  },
  brisa: {
    background: "#7fd6c8", skin: "#fbeee0", coat: "#e5484d", head: oval(50, 60, 28, 25), eye: [38, 59],
    ears: [["M34 44Q12 10 28 4q16 2 19 36z", "#fbeee0"], ["M37 38Q23 16 29 11q8 4 12 26z", BLUSH]],
    marks: [[roundedRect(24, 40, 27, 6, 2), "#8a5a3c"], [oval(39, 42, 9, 7), "#8a5a3c"], [oval(39, 42, 6, 4.5), "#bfe8ff"], ["M51 63h-5l5 5z", BLUSH]],
  },
  tock: {
    background: "#ffdfa8", skin: "#8fa3c4", coat: "#5b6c92", head: roundedRect(21, 28, 58, 54, 12), eye: [37, 51],
    ears: [[oval(29, 25, 13, 10), "#d98e2b"], [roundedRect(48, 14, 4, 16, 1), INK], [oval(50, 13, 5), "#e5484d"], [roundedRect(13, 47, 10, 18, 3), "#5b6c92"]],
    marks: [[oval(37, 51, 11), GOLD], [oval(37, 51, 8), CREAM], [oval(28, 75, 2), "#5b6c92"], [oval(28, 35, 2), "#5b6c92"]],
  },
  ember: {
    background: "#5a2338", skin: "#f2603d", coat: "#c23a2b", head: oval(50, 56, 29, 28), eye: [37, 51],
    ears: [["M28 42Q12 28 20 10q4 16 20 20z", CREAM], ["M51 6Q36 22 42 34h9z", GOLD], ["M26 48L6 46l8 9-6 8 18 3z", "#ff9d42"]],
    marks: [[oval(50, 70, 20, 13), "#ffc48a"], [oval(44, 63, 1.8), INK], ["M29 39l16 6-1 3-16-5z", "#7a1f1f"]],
  },
  nacre: {
    background: "#1f7fa8", skin: "#ffc4dc", coat: "#b08cf0", head: oval(50, 58, 31, 25), eye: [34, 58],
    ears: [["M30 44Q10 36 14 18q16 6 22 20zM24 54Q4 54 3 38q14 0 23 9zM24 66Q10 76 3 62q8-7 20-4z", "#f2599b"]],
    marks: [["M51 39H38l-5-15 10 5 8-12z", "#a8f0e6"], [oval(50, 32, 4.5), "#fff"], [oval(27, 67, 4, 3), BLUSH], [oval(45, 89, 3.5), "#fff"], [oval(36, 86, 3.5), "#fff"]],
  },
  gale: {
    background: "#d5e4ff", skin: "#56688f", coat: "#2f8f83", head: oval(50, 55, 32, 29), eye: [36, 54],
    ears: [["M20 50L12 14l30 16z", "#3a4868"]],
    marks: [[oval(36, 55, 15), CREAM], [oval(36, 54, 9), GOLD], ["M51 52L17 35l3 9 31 12z", "#3a4868"]],
    beak: "M44 62l6-6 6 6-6 15z",
  },
  umbra: {
    background: "#231a4d", skin: "#8a72d6", coat: "#4a3596", head: oval(50, 58, 32, 26), eye: [36, 56],
    ears: [["M19 52l2-38 26 20z", "#8a72d6"], ["M25 40l1-16 11 10z", "#33246e"], [oval(10, 42, 1.5), CREAM], [oval(42, 12, 1.5), CREAM]],
    marks: [["M24 50q16-4 22 10-18 8-22-10z", GOLD], ["M51 33l-3 6-5 2 5 2 3 6z", CREAM], ["M51 64h-5l5 4z", INK], ["M30 67L7 64v1.5l23 3zM30 71L9 76v1.5l21-5z", CREAM]],
  },
};
