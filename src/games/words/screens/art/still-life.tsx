// Draws the things that lie on the table, seen from above: a dictionary, a cup of coffee, a biscuit and a pencil.

import type { ReactNode } from "react";
import type { Shape } from "../../../../ui/drawing.ts";
import { oval, roundedRect } from "../../../../ui/paths.ts";
import { Shapes } from "../../../../ui/shapes.tsx";

const SHADOW = "rgb(15 4 0 / 0.2)";
const GOLD = "#e2b454";

/** A soft shadow, as three layers that `outline` draws ever larger. */
const shadowOf = (outline: (spread: number) => string): Shape[] =>
  [0, 5, 11].map((spread) => [outline(spread), SHADOW]);

export const DICTIONARY: readonly Shape[] = [
  ...shadowOf((spread) => roundedRect(8 - spread, 16 - spread, 226 + 2 * spread, 304 + 2 * spread, 12 + spread)),
  [roundedRect(0, 12, 228, 300, 10), "#4d1114"],
  [roundedRect(6, 10, 217, 296, 5), "#ecdcb4"],
  ["M217 14h1v288h-1zM220 14h1v288h-1z", "#b9a06c"],
  ["M205 60h52l-11 11 11 11h-52z", "#1f7a63"],
  [roundedRect(0, 0, 214, 296, 10), "#8f2428"],
  ["M10 0h18v296H10q-10 0-10-10V10Q0 0 10 0z", "#701a1e"],
  ["M28 0h3v296h-3z", "#b0403f"],
  [roundedRect(44, 16, 154, 264, 6) + roundedRect(47, 19, 148, 258, 4), GOLD],
  [roundedRect(53, 25, 136, 246, 3) + roundedRect(54, 26, 134, 244, 3), GOLD],
  ["M0 36h28v4H0zM0 46h28v4H0zM0 246h28v4H0zM0 256h28v4H0z", GOLD],
  [oval(121, 112, 52) + oval(121, 112, 49), GOLD],
  ["M121 184l8 8-8 8-8-8zM76 191h30v2H76zM136 191h30v2h-30zM86 216h70v4H86zM98 228h46v4H98z", GOLD],
];

export const COFFEE: readonly Shape[] = [
  ...shadowOf((spread) => oval(6, 10, 88 + spread)),
  [oval(0, 3, 90), "#c9bda3"],
  [oval(0, 0, 90), "#f8f2e3"],
  [oval(0, 0, 83) + oval(0, 0, 79), "#2d5f9a"],
  [oval(0, 0, 66), "#ebe2cd"],
  [oval(7, 10, 58), SHADOW],
  [roundedRect(46, -5, 48, 20, 10), SHADOW],
  [roundedRect(44, -10, 46, 19, 9), "#fffdf6"],
  [oval(0, 0, 56), "#fffdf6"],
  [oval(0, 0, 49), "#ddd0b6"],
  [oval(1, 2, 45), "#7a4218"],
  [oval(1, 2, 40), "#b97838"],
  ["M1 29C-38 4-26-24-10-22q8 1 11 10 3-9 11-10C28-24 40 4 1 29z", "#fbebcd"],
  ["M1 17C-19 3-13-9-6-8q5 1 7 7 2-6 7-7C15-9 21 3 1 17z", "#d9a565"],
];

const across = (count: number, draw: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => draw(index));

const BISCUIT: readonly Shape[] = [
  ...shadowOf((spread) => roundedRect(1 - spread / 2, 3 - spread / 2, 84 + spread, 66 + spread, 10)),
  [across(8, (tooth) => oval(5 + tooth * 10, 1, 5) + oval(5 + tooth * 10, 61, 5)).join(""), "#cf8c36"],
  [across(6, (tooth) => oval(0, 6 + tooth * 10, 5) + oval(80, 6 + tooth * 10, 5)).join(""), "#cf8c36"],
  [roundedRect(0, 0, 80, 62, 4), "#e0a64e"],
  [roundedRect(6, 6, 68, 50, 8), "#efc274"],
  [across(15, (hole) => oval(16 + (hole % 5) * 12, 18 + Math.floor(hole / 5) * 13, 1.7)).join(""), "#b0701f"],
  [oval(-18, 70, 3, 2) + oval(-6, 82, 2) + oval(98, 50, 2.4), "#e0a64e"],
];

export function StillLife(): ReactNode {
  return (
    <svg className="words-still-life" viewBox="0 0 400 400" aria-hidden="true">
      <g transform="translate(-62 96) rotate(-13)">
        <Shapes shapes={DICTIONARY} fillRule="evenodd" />
        <text x={121} y={124} fill={GOLD} fontFamily="Georgia, serif" fontSize={36} textAnchor="middle">
          A–Z
        </text>
      </g>
      <g transform="translate(238 92) rotate(18) scale(0.85)">
        <Shapes shapes={BISCUIT} fillRule="evenodd" />
      </g>
      <g transform="translate(282 288) rotate(24) scale(0.95)">
        <Shapes shapes={COFFEE} fillRule="evenodd" />
      </g>
    </svg>
  );
}

export const PENCIL: readonly Shape[] = [
  ["M6 18l36-6h250q8 0 8 8t-8 8H42z", "rgb(15 4 0 / 0.3)"],
  ["M0 11 38 2v18z", "#f0d2a0"],
  ["M0 11l13-3v6z", "#2a2a35"],
  ["M38 2h216v6H34z", "#ffd95e"],
  ["M34 8h220v6H34z", "#f7b71f"],
  ["M34 14h220v6H38z", "#d28e0c"],
  ["M270 2h16q8 0 8 9t-8 9h-16z", "#ef8c8c"],
  ["M252 1.5h22v19h-22z", "#c9ccd2"],
  ["M256 1.5h2v19h-2zM267 1.5h2v19h-2z", "#8b909b"],
];

export function Pencil(): ReactNode {
  return (
    <svg className="words-pencil" viewBox="0 0 302 30" aria-hidden="true">
      <Shapes shapes={PENCIL} fillRule="evenodd" />
    </svg>
  );
}
