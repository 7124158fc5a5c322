// Umbra's island: a castle at night.

import { glow, mirrored, placed } from "../../../../../ui/drawing.ts";
import { sparkle } from "../../../../../ui/paths.ts";
import { door, lamp, litWindow, tower } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { crystal, grass, land, mushroom, pine, type Shades } from "../nature.ts";

const NIGHT_STONE: Shades = ["#a592e8", "#6b55b8", "#3f2f85"];
const NIGHT_ROOF: Shades = ["#f58fd9", "#b84fb8", "#6b2a8f"];
const AMETHYST: Shades = ["#f5d9ff", "#b87af5", "#6b3fd0"];
const NIGHT_FIR: Shades = ["#5f4fb0", "#30246e", "#1a1447"];

// biome-ignore format: a line for each thing in the scene
export const MIDNIGHT: IslandScenery = {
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
