// The format of the games' drawings, which are data. `shapes.tsx` renders them.

import { oval } from "./paths.ts";

/** A colour, or the colours of a gradient from top to bottom. */
export type Paint = string | readonly string[];

/** An SVG path. It is filled with its paint, or stroked with it if it has a line width. */
export type Shape<Colours extends Paint = string> = readonly [path: string, paint: Colours, lineWidth?: number];

/** A soft light, which fades from its colour in the middle of its path to nothing at the edge. */
interface Glow {
  readonly path: string;
  readonly glow: string;
}

interface Group {
  readonly transform: string;
  readonly drawing: Drawing;
}

/** Lists run from the back to the front, and may be nested. */
export type Drawing = Shape<Paint> | Glow | Group | readonly Drawing[];

/** Moves a drawing's origin to `x`, `y`. A negative `scale` also mirrors it from left to right. */
export function placed(x: number, y: number, scale: number, drawing: Drawing, degrees = 0): Drawing {
  return { transform: `translate(${x} ${y})rotate(${degrees})scale(${scale} ${Math.abs(scale)})`, drawing };
}

/** Returns the drawings and their mirror image about x = 0. */
export function mirrored(...drawings: Drawing[]): Drawing {
  return [drawings, placed(0, 0, -1, drawings)];
}

/** Returns an oval of soft light, with the radii `across` and `down`. */
export function glow(x: number, y: number, across: number, colour: string, down = across): Drawing {
  return { path: oval(x, y, across, down), glow: colour };
}
