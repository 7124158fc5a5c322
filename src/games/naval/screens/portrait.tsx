// The faces of Naval Battle's bots: two deckhands, two captains and two admirals.

import type { ReactNode } from "react";
import type { BotLevel } from "../../../kernel/bot.ts";
import { characterAt } from "../../../ui/characters/character.ts";
import { type Appearance, Face } from "../../../ui/characters/face.tsx";
import type { Shape } from "../../../ui/drawing.ts";
import { oval } from "../../../ui/paths.ts";
import type { PortraitProps } from "../../../ui/world/world.ts";

const NAVY = "#1a2750";
const GOLD = "#f5c242";

/** The French navy's cap, with its red pompom. */
const SAILOR_CAP: readonly Shape[] = [
  [oval(50, 11, 7, 6), "#e2402f"],
  [oval(50, 25, 30, 11), "#d9e3f0"],
  [oval(49, 23, 28, 9), "white"],
  ["M27 29q23-7 46 0v9q-23-7-46 0z", NAVY],
  ["M41 28.5q9-1.5 18 0v2.5q-9-1.5-18 0z", GOLD],
];
const STRIPES: Shape = ["M27 87h14l3 4H20zM73 87H59l-3 4h24zM16 95h68l3 4H13z", "#2457b0"];

function peakedCap(crown: string): Shape[] {
  return [
    ["M27 33 18 21Q50 1 82 21l-9 12z", crown],
    ["M26 30q24-6 48 0v8H26z", NAVY],
    ["M25 38q25-8 50 0-7 6-25 6t-25-6z", "#0b1024"],
    ["M27 35q23-6 46 0v2.5q-23-6-46 0z", GOLD],
    [oval(50, 22, 6.5), GOLD],
    ["M49 17.5h2v7l3-2 .6 1.5L50 27l-4.6-3 .6-1.5 3 2zM47 19.5h6V21h-6z", NAVY],
  ];
}
const COLLAR: readonly Shape[] = [
  ["M39 82l11 7 11-7 2 4-13 14-13-14z", "white"],
  ["M47.5 89h5l1.5 11h-8z", "#0b1024"],
];
const EPAULETTES: Shape = ["M15 90l18-8 3 7-17 9zM85 90l-18-8-3 7 17 9z", GOLD];

const BICORNE: readonly Shape[] = [
  ["M6 42Q20 32 26 18 50-6 74 18 80 32 94 42 50 33 6 42z", GOLD],
  ["M14 38Q24 30 29 20 50-1 71 20 76 30 86 38 50 31 14 38z", NAVY],
  ["M58 20h5l1 14h-5z", GOLD],
  [oval(60, 19, 7), "#e2402f"],
  [oval(60, 19, 4.6), "white"],
  [oval(60, 19, 2.4), "#2457b0"],
];

const CAST: Readonly<Partial<Record<BotLevel, readonly Appearance[]>>> = {
  easy: [
    {
      background: "#6fd6d0",
      skin: "#fbd0ae",
      coat: "white",
      brows: "#b8501c",
      behind: [[oval(21, 68, 8, 12) + oval(79, 68, 8, 12), "#e0702a"]],
      over: [STRIPES, ["M26 52V34h48v18q-4-6-7-12-15 6-34 0-3 6-7 12z", "#e0702a"]],
      front: [[[33, 37, 63, 67].map((x) => oval(x, 62, 0.9)).join(""), "#c9773f"], ...SAILOR_CAP],
    },
    {
      background: "#ffd76a",
      skin: "#b97a50",
      coat: "white",
      brows: "#2a1a14",
      over: [STRIPES, ["M26 50V34h48v16l-6-9q-18 3-36 0z", "#2a1a14"]],
      front: SAILOR_CAP,
    },
  ],
  medium: [
    {
      background: "#f59a7c",
      skin: "#d9a077",
      coat: NAVY,
      brows: "#33201a",
      behind: [["M22 36h56q8 26 0 44-28 6-56 0-8-18 0-44z", "#33201a"]],
      over: [...COLLAR, EPAULETTES],
      front: [[oval(26, 64, 2.2) + oval(74, 64, 2.2), GOLD], ...peakedCap("white")],
    },
    {
      background: "#8fc7f5",
      skin: "#f3c29c",
      coat: "#f2b705",
      brows: "#8a4520",
      over: [["M27 54q4 12 12 10 11-3 22 0 8 2 12-10 3 32-23 33-26-1-23-33z", "#a85628"]],
      front: peakedCap("white"),
    },
  ],
  expert: [
    {
      background: "#c9443a",
      skin: "#efbd98",
      coat: NAVY,
      brows: "#8b93a6",
      behind: [[oval(25, 48, 7, 11) + oval(75, 48, 7, 11), "#dfe5ee"]],
      over: [EPAULETTES, ["M27 54q4 12 12 10 11-3 22 0 8 2 12-10 4 28-23 39-27-11-23-39z", "#dfe5ee"]],
      front: [
        ["M50 63q-8-3-13 2-4 3-8-1 2 9 12 6 6-1 9-4 3 3 9 4 10 3 12-6-4 4-8 1-5-5-13-2z", "white"],
        [oval(60, 54.5, 7.5) + oval(60, 54.5, 6), GOLD],
        ...BICORNE,
      ],
    },
    {
      background: "#8a6fd6",
      skin: "#8d5a3a",
      coat: NAVY,
      brows: "#e6eaf2",
      behind: [[oval(24, 52, 9, 15) + oval(76, 52, 9, 15), "#dfe5ee"]],
      over: [...COLLAR, EPAULETTES],
      front: BICORNE,
    },
  ],
};

export function Portrait({ players, seat, mood }: PortraitProps): ReactNode {
  const character = characterAt(players, seat);
  const appearance = character && CAST[character.level]?.[character.index];
  return appearance && <Face appearance={appearance} mood={mood} />;
}
