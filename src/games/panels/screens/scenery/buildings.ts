// The built things from which the islands are drawn: houses, towers, wheels and boats. Each stands on its origin.

import { type Drawing, glow, mirrored, placed } from "../../../../ui/drawing.ts";
import { oval, rect, roundedRect } from "../../../../ui/paths.ts";
import type { Shades } from "./nature.ts";

export const PLASTER: Shades = ["#fff6e3", "#f3dcb6", "#cfa983"];
export const RED_TILES: Shades = ["#ff7a63", "#e0484b", "#a82e45"];
export const TEAL_TILES: Shades = ["#5fd6c0", "#2f9f93", "#1f6b73"];
export const SLATES: Shades = ["#6f8fd0", "#4a62a8", "#323f7d"];
const WOOD = "#7a4a32";
const SHADOW = "#2a104030";

const arch = (width: number, height: number): string =>
  `M${-width / 2} 0v${width / 2 - height}a1 1 0 0 1 ${width} 0V0z`;

export const litWindow: Drawing = [
  glow(0, -14, 44, "#ffd76a88"),
  placed(0, 3, 1, [arch(26, 36), WOOD]),
  [arch(19, 29), ["#fff3b0", "#ffb52e"]],
  ["M0 0v-29M-9-13H9", WOOD, 2],
];

export const door: Drawing = [
  [arch(34, 52), ["#96603f", "#5d3827"]],
  [oval(9, -22, 2.5), "#ffd76a"],
];

// biome-ignore format: a line for each layer
export const house = (wall: Shades, roof: Shades): Drawing => [
  [oval(8, 0, 84, 11), SHADOW],
  [rect(28, -150, 18, 50) + rect(24, -156, 26, 9), wall[2]],
  ["M-60 0v-84L0-136l60 52V0z", [wall[0], wall[1]]],
  ["M40 0v-80L0-116l-60 50v-18L0-136l60 52V0z", SHADOW],
  ["M-82-74L0-158l82 84-14 10L0-128l-68 64z", [roof[0], roof[2]]],
  placed(-24, 0, 1, door),
  placed(24, -26, 1, litWindow),
  placed(0, -78, 0.7, litWindow),
];

/** A round tower with a pointed roof. */
export function tower(width: number, height: number, wall: Shades, roof: Shades): Drawing {
  const [half, eave, tip] = [width / 2, width / 2 + 16, -height - width * 1.15];
  const bricks = Array.from({ length: Math.floor(height / 30) - 1 }, (_, row) =>
    roundedRect(-half + 8 + ((row * 37) % (width - 36)), -26 - row * 30, 20, 9, 3),
  );
  return [
    [`M${-half - 6} 0l6 ${-height}h${width}l6 ${height}q${-half} 14 ${-width - 12} 0z`, [wall[0], wall[1]]],
    [bricks.join(""), `${wall[2]}88`],
    [`M${half * 0.45} 5V${22 - height}H${-half}v-22h${width}l6 ${height}z`, SHADOW],
    [
      `M${-eave} ${-height}Q-14 ${-height - half} 0 ${tip}Q14 ${-height - half} ${eave} ${-height}q${-eave} 20 ${-2 * eave} 0z`,
      [roof[1], roof[2]],
    ],
    [`M${-eave} ${-height}Q-14 ${-height - half} 0 ${tip}Q-2 ${-height - half} ${-half / 2} ${9 - height}z`, roof[0]],
    [oval(0, tip, 6), "#ffd76a"],
  ];
}

export const fence: Drawing = [
  ["M-70-14H70M-70-30H70", "#d9b98c", 5],
  ["M-60 0v-42M-30 0v-42M0 0v-42M30 0v-42M60 0v-42", "#fff1d6", 8],
];

/** A cogwheel, centred on its origin, with a radius of 100. */
export const cogwheel = ([light, middle, dark]: Shades): Drawing => [
  [0, 30, 60, 90, 120, 150].map((degrees) =>
    placed(0, 0, 1, [roundedRect(-13, -100, 26, 22, 5) + roundedRect(-13, 78, 26, 22, 5), dark], degrees),
  ),
  [`${oval(0, 0, 70)}M-70 0H70M-35-61l70 122M35-61l-70 122`, dark, 24],
  [`${oval(0, 0, 70)}M-70 0H70M-35-61l70 122M35-61l-70 122`, middle, 15],
  [oval(0, 0, 24), light],
  [oval(0, 0, 9), dark],
];

/** A windmill's four sails, centred on their hub, 170 long. */
export const sails: Drawing = [
  [20, 110, 200, 290].map((degrees, rank) =>
    placed(
      0,
      0,
      1,
      [
        ["M4-40l42 4 8-128-50-4z", rank % 2 ? "#fff6e3" : "#ff6f61"],
        ["M4-72l44 4M4-104l46 4M4-136l48 4M26-38l3-128", "#7a4a3266", 2.5],
        ["M0 0v-168", WOOD, 8],
      ],
      degrees,
    ),
  ),
  [oval(0, 0, 15), WOOD],
  [oval(0, 0, 7), "#ffd76a"],
];

export const boat: Drawing = [
  [oval(0, 4, 62, 7), "#ffffff66"],
  ["M4-26v-96q44 44 48 96z", ["#ffffff", "#ffe3c2"]],
  ["M-4-26v-78q-14 48-42 78z", "#ff6f61"],
  ["M0-20v-108", WOOD, 4],
  ["M-54-20H58Q48 4 30 4h-62Q-48 0-54-20z", ["#a8683f", "#5d3827"]],
];

export const balloon: Drawing = [
  ["M-16 46l6 26M16 46l-6 26", WOOD, 2],
  ["M-16 48C-90-10-50-70 0-70S90-10 16 48z", ["#ff8a6b", "#d93a5b"]],
  mirrored(["M-11 48C-62-10-38-66 0-70-18-56-24-6-4 48z", "#fff1d6"]),
  [roundedRect(-12, 68, 24, 18, 4), WOOD],
];

export const lamp: Drawing = [
  glow(0, -150, 90, "#ffd76acc"),
  ["M0 0v-130M-10 0h20", "#2b2142", 8],
  ["M-11-130l-6-36h34l-6 36z", ["#fff8cf", "#ffb52e"]],
  ["M-23-165L0-186l23 21z", "#2b2142"],
];
