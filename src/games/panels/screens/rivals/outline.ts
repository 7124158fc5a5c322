// The dark outline that every part of a rival's drawing has.

import type { Drawing, Paint } from "../../../../ui/drawing.ts";

export const INK = "#2a1a3e";
export const OUTLINE_WIDTH = 3.6;

export const outlined = (path: string, paint: Paint): Drawing => [
  [path, paint],
  [path, INK, OUTLINE_WIDTH],
];
