// The illustration on Sunken Island's card on the home page.

import type { ReactNode } from "react";
import type { Drawing } from "../../../ui/drawing.ts";
import { Shapes } from "../../../ui/shapes.tsx";
import { giant, heliport, lighthouse, palms, pyramid, temple, volcano } from "./art/landmarks.ts";
import { shoreOf } from "./art/shore.ts";

const FLOOD: Drawing = [
  ["M0 0h100v100H0z", "#2a8fe055"],
  ["M0 50q12-9 25 0t25 0 25 0 25 0v50H0z", "#1674d4d8"],
  ["M0 50q12-9 25 0t25 0 25 0 25 0", "white", 3],
];

const TILES: readonly (readonly [column: number, row: number, drawing: Drawing])[] = [
  [1, 0, lighthouse],
  [2, 0, palms],
  [3, 0, [temple, FLOOD]],
  [0, 1, [giant, FLOOD]],
  [1, 1, pyramid],
  [2, 1, heliport],
  [3, 1, volcano],
];
const SHORE = shoreOf(TILES.map(([column, row]) => [column, row]));
const SEA: Drawing = [
  ["M0 0h520v260H0z", "#1283b4"],
  ["M24 40q6-6 12 0t12 0M66 76q6-6 12 0t12 0M486 232q6-6 12 0t12 0", "#ffffff66", 2.5],
];

export default function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 520 260" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <clipPath id="island-picture-tile">
        <rect width={100} height={100} rx={14} />
      </clipPath>
      <Shapes shapes={SEA} />
      <g transform="rotate(-4 260 130)translate(58 28)">
        <Shapes shapes={SHORE} />
        {TILES.map(([column, row, drawing], index) => (
          <g
            key={index}
            transform={`translate(${100 * column + 3} ${100 * row + 3})scale(.94)`}
            clipPath="url(#island-picture-tile)"
          >
            <Shapes shapes={drawing} />
          </g>
        ))}
      </g>
    </svg>
  );
}
