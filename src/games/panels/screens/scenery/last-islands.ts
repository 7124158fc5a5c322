// The islands of the last four rivals: a volcano, a lagoon, snowy peaks and a tower at night.

import { type Drawing, glow, mirrored, placed } from "../../../../ui/drawing.ts";
import { oval, sparkle } from "../../../../ui/paths.ts";
import { boat, door, house, lamp, litWindow, RED_TILES, tower } from "./buildings.ts";
import type { Island } from "./island.ts";
import { boulder, cloud, crystal, grass, land, mushroom, palm, peak, pine, type Shades, scatter } from "./nature.ts";

const BASALT: Shades = ["#8f5560", "#5a3348", "#2e1a33"];
const LAVA: Shades = ["#fff08a", "#ff9a2e", "#e8402e"];
const CHARRED: Shades = ["#7a3f4a", "#4f2840", "#2e1a33"];

// biome-ignore format: a line for each thing in the scene
export const VOLCANO: Island = {
  sky: ["#2a0f38", "#7a1f4a", "#e0503f", "#ffb84f"], sea: ["#f58a4a", "#4a1a4a"], clouds: ["#7a3550", "#e8694f"],
  light: [-540, 440, "#ffc96a"], specks: "#ffb03a", shore: ["#6b3a48", "#42233c", "#1f1028"],
  landmark: [
    glow(0, -280, 330, "#ff8a2ecc", 200),
    land(["#96585a", "#6b3a48", "#42233c"], BASALT, "#6b4550"),
    ["M130 0l110-170 46 6L390 6zM-390 6l90-120 40 4 90 110z", [BASALT[1], BASALT[2]]],
    ["M-310 20Q-130-90-76-290H76Q130-90 310 20 0 66-310 20z", [BASALT[0], BASALT[1]]],
    ["M76-290Q130-90 310 20q-90 14-190 20L70-90l10-60-44-70zM-110-150l-40 110-50 70 70 8z", "#1f102855"],
    ["M-78-290q-8 50-22 74 22 10 30-22 8 70 30 40-8 80 14 120t-24 110l-6 100h52l4-92q44-70 18-120t2-116q20 20 26-20 14 60 44 34-14-50-12-108z", [...LAVA, LAVA[1]]],
    ["M-8-240q-14 80 2 140t-20 130v90", "#fff6b8aa", 6],
    [oval(0, -290, 78, 17), LAVA[2]], [oval(0, -290, 64, 11), LAVA[0]],
    glow(-30, 134, 130, "#ffb03a", 40), placed(-30, 150, 0.4, cloud("#fff3dccc", "#fff3dc22")),
    placed(190, 36, 0.7, house(["#d9a08a", "#a8705f", "#5a3348"], CHARRED)),
    placed(-220, 40, 0.8, crystal(LAVA)), placed(-340, 24, 0.7, palm(CHARRED)), placed(340, 24, -0.75, palm(CHARRED)),
  ],
  moving: { motion: "float", x: 0, y: -380, radius: 110, drawing: [
    [oval(-44, -50, 44, 34) + oval(24, -66, 54, 38) + oval(64, -28, 36, 28) + oval(0, -10, 50, 36) + oval(-4, 34, 30), ["#5a2a48", "#a8484a", "#ff9a2e"]],
    scatter(9, (along, a, b): Drawing => [oval(along * 170 - 85, a * 110 - 30, 3 + b * 6), [LAVA[0], LAVA[1]]]),
  ] },
  edge: [placed(-50, 0, 2.7, palm(CHARRED)), glow(90, -50, 190, "#ff8a2e99"), placed(90, 10, 1.7, crystal(LAVA)), placed(210, 20, 1.3, boulder(BASALT))],
  plants: [boulder(BASALT), [glow(0, -10, 70, "#ff6a2e88", 26), ["M-50-6l26-8 18 10 24-12 30 8", "#ffa63a", 4]], placed(0, 0, 0.5, crystal(LAVA))],
};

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
export const LAGOON: Island = {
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

const GRANITE: Shades = ["#9fb2e0", "#5f6fae", "#363f7d"];
const FIR: Shades = ["#f2f8ff", "#2f7a86", "#17455f"];
const ICE: Shades = ["#f2fdff", "#9fe3f7", "#4f9fe0"];

// biome-ignore format: a line for each thing in the scene
export const PEAKS: Island = {
  sky: ["#121f52", "#27488f", "#5f9fd0", "#d9f0f5"], sea: ["#a8d9ee", "#24508f"], clouds: ["#e8f2ffcc", "#8fb2e055"],
  light: [-560, 260, "#dff2ff"], starry: true, specks: "#ffffff", shore: ["#f2f8ff", "#b8d0f2", "#6f8fd0"],
  landmark: [
    glow(-200, -330, 300, "#5fffc488", 130), glow(220, -370, 280, "#b88cff88", 100),
    land(["#ffffff", "#d0e2fa", "#e8f2ff"], GRANITE, "#d0e2fa"),
    placed(-220, 4, 0.7, peak(GRANITE)), placed(220, 6, 0.76, peak(GRANITE)), placed(0, 16, 1.12, peak(GRANITE)),
    placed(-150, -150, 0.6, cloud("#fff", "#c5d6f5aa")), placed(190, -110, -0.5, cloud("#fff", "#c5d6f5aa")),
    ["M10-130h130l-30 34-70 14z", ["#fff", GRANITE[1], GRANITE[2]]], placed(76, -128, 0.6, house(["#d9a06b", "#a8683f", "#5d3827"], RED_TILES)),
    [-350, -290, -210, -120, 150, 250, 340].map((x, rank) => placed(x, 30 + (rank % 2) * 12, 0.6 + (rank % 3) * 0.12, pine(FIR))),
    placed(-380, 176, 0.7, boulder(ICE)), placed(330, 180, 0.55, boulder(ICE)),
  ],
  moving: { motion: "float", x: -110, y: -290, radius: 110, drawing: ["M-100 0H20a22 22 0 1 0-22-22M-70 24H66a18 18 0 1 1-18 18M-90 48h70", "#ffffffcc", 5] },
  edge: [placed(-30, 10, 3.9, pine(FIR)), placed(130, 14, 1.9, pine(FIR)), placed(240, 30, 0.9, crystal(ICE))],
  plants: [boulder(["#fff", GRANITE[0], GRANITE[1]]), placed(0, 0, 0.55, crystal(ICE)), ["M-40-6q40-16 80 0", "#ffffffaa", 5]],
};

const NIGHT_STONE: Shades = ["#a592e8", "#6b55b8", "#3f2f85"];
const NIGHT_ROOF: Shades = ["#f58fd9", "#b84fb8", "#6b2a8f"];
const AMETHYST: Shades = ["#f5d9ff", "#b87af5", "#6b3fd0"];
const NIGHT_FIR: Shades = ["#5f4fb0", "#30246e", "#1a1447"];

// biome-ignore format: a line for each thing in the scene
export const MIDNIGHT: Island = {
  sky: ["#0c0930", "#221660", "#4f2f96", "#b85fb8"], sea: ["#7a4aae", "#171050"], clouds: ["#8f6fd9aa", "#3f2a8f44"],
  light: [130, 230, "#fff0c4"], starry: true, specks: "#d9b8ff", shore: ["#4a3a96", "#2a1f6b", "#120d38"],
  landmark: [
    land(["#7a66cf", "#52409f", "#3a2a85"], ["#6b5aa8", "#42347f", "#221a52"], "#6b5aa8"),
    placed(-300, 10, 1.1, pine(NIGHT_FIR)), placed(310, 10, 1.2, pine(NIGHT_FIR)), placed(-360, 20, 0.7, pine(NIGHT_FIR)),
    [`M-200 10v-110${"h20v14h20v-14".repeat(10)}V10Q0 34-200 10z`, [NIGHT_STONE[1], NIGHT_STONE[2]]],
    mirrored(placed(205, 16, 1, [tower(56, 130, NIGHT_STONE, NIGHT_ROOF), placed(0, -70, 0.9, litWindow)])),
    placed(-92, 10, 1, [tower(62, 220, NIGHT_STONE, NIGHT_ROOF), placed(0, -160, 0.9, litWindow)]),
    placed(96, 10, 1, [tower(58, 170, NIGHT_STONE, NIGHT_ROOF), placed(0, -110, 0.9, litWindow)]),
    placed(0, 24, 1, [tower(104, 350, NIGHT_STONE, NIGHT_ROOF), placed(0, -270, 1.5, litWindow), placed(0, -170, 1.1, litWindow), placed(0, 6, 1.4, door)]),
    ["M-60-226q60 16 120 0", "#ffd76a", 6], mirrored(placed(66, 50, 0.5, lamp)),
    glow(-260, 10, 90, "#c98fffaa"), placed(-260, 44, 0.75, crystal(AMETHYST)), placed(270, 44, 0.6, crystal(AMETHYST)),
  ],
  moving: { motion: "float", x: -150, y: -370, radius: 90, drawing: [["M-70 40l36-56 50 14 44-52", "#fff0c488", 2], [sparkle(-70, 40, 13) + sparkle(-34, -16, 17) + sparkle(16, -2, 11) + sparkle(60, -54, 19), "#fff0c4"]] },
  edge: [placed(-40, 10, 3.8, pine(NIGHT_FIR)), glow(110, -60, 200, "#c98fff99"), placed(110, 16, 1.7, crystal(AMETHYST))],
  plants: [grass("#1a1447"), [glow(0, -36, 60, "#6ff0ff77"), mushroom(["#a8fbff", "#4fc9f0", "#3f7fe0"])], grass("#5f4fb0"), placed(0, 0, 0.5, crystal(AMETHYST))],
};
