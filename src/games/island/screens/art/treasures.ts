// The drawings of the artefacts, the keys and the special cards, each centred in a square of 100.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import type { Card } from "../../rules/cards/decks.ts";
import type { Element } from "../../rules/island.ts";

const GOLD = "#ffcf40";
const DARK_GOLD = "#d18a14";
const PALE_GOLD = "#fff3b0";
const OUTLINE = "#4a2408";

/** A filled shape with a dark edge, so that it stands out on any colour. */
const edged = (path: string, colour: string, edge = OUTLINE): Drawing => [
  [path, edge, 4],
  [path, colour],
];
const glint = (x: number, y: number, scale: number): Drawing =>
  placed(x, y, scale, ["M0-8q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z", "white"]);

/** Each element has a gem of its own shape, so that its colour does not stand alone. */
const GEMS: Readonly<Record<Element, Drawing>> = {
  air: [
    [1, -1].map((side) =>
      placed(0, 0, side, [
        edged("M8-4q12-18 34-20 1 10-7 15 4 6-6 11 0 8-10 8-4 5-11 2z", "#fffaf0", "#3b1a70"),
        ["M15 0q8-8 19-10M14 6q6-4 14-4", "#c3a8ee", 1.8],
      ]),
    ),
    edged("M0-26 15-2 0 24-15-2z", "#c78bff", "#3b1a70"),
    ["M0-26 15-2 0 24 4-2z", "#8f45e6"],
    ["M0-26-15-2h10z", "#f0dcff"],
  ],
  water: [
    edged("M0-30C8-16 21-7 21 5a21 20 0 0 1-42 0C-21-7-8-16 0-30z", "#4fcbff", "#0a2f66"),
    ["M0-30C8-16 21-7 21 5A21 20 0 0 1 0 25L9 5z", "#1b8ff0"],
    ["M0-30 9 5 0 15-9 5z", "#b5efff"],
    ["M-15 4q0-6 5-11", "white", 3],
  ],
  earth: [
    edged("M-14-22h28l12 22-12 23h-28L-26 0z", "#2fd684", "#08402a"),
    ["M26 0 14 23h-28l7-11H7l7-12z", "#0f9c5c"],
    ["M-14-22h28L7-11H-7L-14 0h-12z", "#b0ffd4"],
    ["M-7-11H7L14 0 7 12H-7L-14 0z", "#5cf0a6"],
  ],
  fire: [
    edged(
      "M0 25C-22 25-28 4-16-12q1 7 6 9C-12-16-6-26 4-33c-1 14 9 16 11 25q4-3 4-8C30 2 22 25 0 25z",
      "#ff7a24",
      "#66100c",
    ),
    ["M4-33c-1 14 9 16 11 25q4-3 4-8C30 2 22 25 0 25z", "#ff4a26"],
    ["M0 23C-13 22-14 10-7 2l3 5q0-10 6-16c0 10 10 13 10 22q-1 9-12 10z", "#ffe45c"],
  ],
};

/** What holds each gem: a column, a chalice, an altar and a brazier. */
const MOUNTS: Readonly<Record<Element, string>> = {
  air: "M-13 8h26l-8 10v12q2 6 15 8v7h-40v-7q13-2 15-8V18z",
  water: "M-29 0q29 12 58 0C27 18 14 23 5 25v8q3 4 14 6v6h-38v-6q11-2 14-6v-8C-14 23-27 18-29 0z",
  earth: "M-30-8l9 18h42l9-18 2 20-16 11v7h7v7h6v8h-58v-8h6v-7h7v-7l-16-11z",
  fire: "M-32 2l8 6h48l8-6q-1 17-14 22l9 21H17L9 28H5v17H-5V28h-4l-8 17h-10l9-21Q-31 19-32 2z",
};

function artefact(element: Element): Drawing {
  return [
    placed(0, -15, 1, GEMS[element]),
    edged(MOUNTS[element], GOLD),
    [element === "fire" ? "M8 9h16l6-4q-2 14-13 18l9 21h-8L8 26z" : "M2 14h4l-1 18q3 5 14 7v5H2z", DARK_GOLD],
    [element === "air" ? "M-8 11h6M-15 41h9" : "M-20 13q4 4 9 5M-22 42h0", PALE_GOLD, 2.2],
    [oval(0, 17, 3.4), "#e0245e"],
    glint(-26, -34, 0.9),
    glint(32, 28, 0.6),
  ];
}

function key(element: Element): Drawing {
  return [
    edged("M-5 0H5v24h14v8h-7v5h7v9H-5zM-11 8h22v6h-22z", GOLD),
    ["M1 14h4v32H1z", DARK_GOLD],
    placed(0, -19, 0.95, GEMS[element]),
    glint(-22, 26, 0.8),
  ];
}

const forEachElement = (draw: (element: Element) => Drawing): Readonly<Record<Element, Drawing>> => ({
  air: draw("air"),
  water: draw("water"),
  earth: draw("earth"),
  fire: draw("fire"),
});

export const ARTEFACT_DRAWINGS = forEachElement(artefact);
export const KEY_DRAWINGS = forEachElement(key);

/** The helicopter without its rotor, which is a separate element so that it can turn. */
export const HELICOPTER_BODY: Drawing = [
  ["M-6 20v10m24-10v10M-16 30h44q6 0 8-5M4-14v-10", "#2a3048", 3.6],
  edged("M-44-16h6l5 11 20-1q5-10 19-10c20 0 33 12 33 24 0 10-10 14-25 14H0q-12 0-17-15l-24-4z", "#f4432e", "#4a1010"),
  ["M-17 9h56q-1 13-25 13H0q-12 0-17-13z", "#fffaf0"],
  ["M14-12q17 3 21 16H14zM-4-9H8V4H-7z", "#9be8ff"],
  ["M19-7l5 7", "white", 2],
  [oval(-41, -12, 8), "#ffffff88"],
];

const SANDBAG: Drawing = [
  edged("M-20-10q20-6 38 0l7-4-2 13 2 12-7-3q-18 6-38 0-5-9 0-18z", "#f0d49a"),
  ["M-21 3q20 5 39 0v5q-18 6-38 0z", "#c9a060"],
  ["M17-9V8M-12-4h8", "#8a5a24", 2],
];

export const WAVE: Drawing = [
  edged("M-42 34C-38-4-20-34 10-34c18 0 28 12 26 24C24-20 8-12 10 4q3 20 32 20v10z", "#2f9df0", "#06244a"),
  ["M-22 34C-22 4-12-16 10-18 0-2 4 30 42 28v6z", "#1565c8"],
  ["M-24-12C-16-26-6-34 10-34c18 0 28 12 26 24q-5 2-7-5-6 3-9-4-6 3-10-3-7 4-11-1-4 8-11 5-4 8-12 6z", "white"],
  ["M-31 24q2-14 7-24", "#b5efff", 2.5],
  [oval(38, 2, 3) + oval(29, 7, 2), "white"],
];

export const CARD_DRAWINGS: Readonly<Record<Card, Drawing>> = {
  ...ARTEFACT_DRAWINGS,
  helicopter: placed(2, 0, 1, [HELICOPTER_BODY, ["M-30-25h68", "#2a3048", 4]], -8),
  sandbags: [
    placed(-19, 22, 0.9, SANDBAG),
    placed(21, 22, 0.9, SANDBAG),
    placed(0, 1, 1, SANDBAG),
    placed(0, -21, 0.9, SANDBAG, -8),
  ],
  rise: WAVE,
};

export const COMPASS_ROSE: Drawing = [
  [oval(0, 0, 30), GOLD, 2.5],
  ["M-22-22 0-7l22-15L7 0l15 22L0 7l-22 15L-7 0z", DARK_GOLD],
  ["M0-42 8-8 42 0 8 8 0 42-8 8-42 0-8-8z", GOLD],
  ["M0-42V0L8-8zM42 0H0l8 8zM0 42V0l-8 8zM-42 0H0l-8-8z", PALE_GOLD],
];
