// The island layouts that the Cards rules offer, drawn on the 6×6 grid.

import type { Cell } from "../../../../kernel/grid.ts";

export const SHAPE_NAMES = ["standard", "ring", "bridge", "bay", "trident", "serpent"] as const;
export type Shape = (typeof SHAPE_NAMES)[number];

/** `O` is a tile and `.` is open sea. Each shape has 24 connected tiles. */
const DIAGRAMS: Readonly<Record<Shape, string>> = {
  standard: `
    . . O O . .
    . O O O O .
    O O O O O O
    O O O O O O
    . O O O O .
    . . O O . .`,
  ring: `
    O O O O O O
    O O . . O O
    O . . . . O
    O . . . . O
    O O . . O O
    O O O O O O`,
  bridge: `
    O O O O O O
    O O O O O .
    . . O . . .
    . . O . . .
    . O O O O O
    O O O O O O`,
  bay: `
    . O O O O O
    O O O O . .
    O O O . . .
    O O O . . .
    O O O O . .
    . O O O O O`,
  trident: `
    O . O O . O
    O . O O . O
    O O O O O O
    O O O O O O
    . . O O . .
    . . O O . .`,
  serpent: `
    O O O O O .
    O O O O . .
    . O O O . .
    . . O O O .
    . . O O O O
    . O O O O O`,
};

export function landOf(shape: Shape): Cell[] {
  return [...DIAGRAMS[shape].replace(/\s/g, "")].flatMap((sign, cell) => (sign === "O" ? [cell] : []));
}
