// Nacre's island: a lagoon, with a giant pearl.

import { type Drawing, glow, placed } from "../../../../../ui/drawing.ts";
import { oval, sparkle } from "../../../../../ui/paths.ts";
import { boat } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { grass, land, palm, type Shades } from "../nature.ts";

const PALM: Shades = ["#8fe86a", "#35b56a", "#17805f"];
const coral = (colour: string): Drawing => [
  "M0 0v-84M0-24q-30-4-32-40M0-40q28-2 28-36M-24-36l-22-4M20-48l22-2M0-62l-14-14",
  colour,
  12,
];
const starfish: Drawing = [
  ["M0-16v-18M0-16l18-6M0-16l12 14M0-16l-12 14M0-16l-18-6", "#ff7a59", 10],
  [oval(0, -16, 3), "#ffe3c2"],
];
const scallop = (light: string, dark: string): Drawing =>
  [-72, 72, -48, 48, -24, 24, 0].map((turn) =>
    placed(
      0,
      0,
      1,
      [
        ["M0 0l-24-100a24 24 0 0 1 48 0z", [light, dark]],
        ["M0-30v-76", "#ffffff55", 3],
      ],
      turn,
    ),
  );

// biome-ignore format: a line for each thing in the scene
export const LAGOON: IslandScenery = {
  sky: ["#12509f", "#1f9fd9", "#8fe8ee", "#ffe9ee"], sea: ["#8ff5e0", "#12a5c2"], clouds: ["#ffffff", "#ffd9ee"],
  light: [560, 250, "#fffbd0"], specks: "#ffffff", shore: ["#fff0c4", "#f2cf94", "#c9966b"],
  landmark: [
    ["#ff8fa3", "#ffd76a", "#8fe8a8", "#a58cf5"].map((colour, rank) => [`M${rank * 16 - 420} 0a1 1.05 0 0 1 ${840 - rank * 32} 0`, `${colour}66`, 16]),
    land(["#fff6d6", "#f7dfa5", "#e8b983"], ["#ffc4c4", "#e88fa8", "#96588f"]),
    [oval(0, 12, 230, 34), ["#2fc2d0", "#a8fff0"]],
    ["M-36 40h72l8 96h-88z", ["#a8fff0", "#5fdce0", "#ffffff"]], ["M-18 56v56M4 66v60M22 54v44", "#fffc", 4],
    placed(0, -70, 2.35, scallop("#ffc4dc", "#d9568f")), placed(0, -70, 1.85, scallop("#fff6fb", "#c9a8f5")),
    ["M-200-84Q0-120 200-84 170 10 0 10T-200-84z", ["#ff9ec4", "#c2407f"]], ["M-130-60l40 48M-50-50l16 52M50-50L34 2M130-60L90-12", "#ffffff55", 5],
    [oval(0, -86, 196, 28), ["#c9a8f5", "#fff6fb"]],
    glow(0, -150, 190, "#ffffff"), [oval(0, -148, 68), ["#ffffff", "#f5e3ff", "#a8d4f5"]], [oval(-22, -176, 20, 13), "#fff"],
    placed(-300, 10, -1.25, palm(PALM)), placed(290, 14, 1.1, palm(PALM)), placed(-360, 24, 0.7, palm(PALM)),
    placed(-220, 44, 0.8, coral("#ff6f8f")), placed(230, 44, 0.7, coral("#a56cf0")), placed(340, 172, 0.7, boat),
  ],
  moving: { motion: "float", x: 0, y: -190, radius: 120, drawing: [sparkle(52, -10, 26) + sparkle(-84, 20, 15) + sparkle(-30, -70, 13) + sparkle(96, 60, 11), "#fff"] },
  edge: [placed(-60, 0, 2.9, palm(PALM)), placed(70, 20, 1.6, coral("#ff6f8f")), placed(180, 24, 1.1, coral("#a56cf0"))],
  plants: [starfish, placed(0, 0, 0.3, scallop("#fff", "#ff9ec4")), grass("#35b56a"), [oval(0, -6, 12, 7) + oval(26, -3, 7, 4), "#b9855f88"]],
};
