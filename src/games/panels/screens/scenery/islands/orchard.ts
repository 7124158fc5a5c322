// Pip's island: an orchard, with a house in an apple tree.

import { placed } from "../../../../../ui/drawing.ts";
import { oval } from "../../../../../ui/paths.ts";
import { boat, door, fence, house, litWindow, PLASTER, RED_TILES } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { bush, CLAY, flower, grass, LEAVES, land, MEADOW, type Shades, tree } from "../nature.ts";

const BLOSSOM: Shades = ["#ffe3ee", "#ffa9c9", "#e0709f"];
const APPLE = "#f2404d";

// biome-ignore format: a line for each thing in the scene
export const ORCHARD: IslandScenery = {
  sky: ["#1f4fa8", "#3f8fe0", "#8fd4f5", "#fff0c4"], sea: ["#7fdbe8", "#1f8fc9"], clouds: ["#ffffff", "#cfe6fb"],
  light: [-560, 300, "#fff0a8"], specks: "#ffe3ee", shore: ["#8fd45a", "#4ea847", "#1f6b42"],
  landmark: [
    land(MEADOW, CLAY),
    ["M-300 0q110-110 300-104T300 0z", [MEADOW[0], "#92d65d"]],
    ["M-16-70q-40 50 4 70t-20 56h90q40-44-10-66t-32-60z", "#f7dfa5"],
    placed(0, -64, 2.75, tree(LEAVES, APPLE)),
    placed(2, -64, 0.9, door), placed(2, -140, 0.8, litWindow),
    ["M-122-210v96M-86-206v92", "#f7dfa5", 3], ["M-128-112h48", "#7a4a32", 8],
    placed(-250, -20, 1.15, tree(BLOSSOM)), placed(-345, 14, 0.9, tree(LEAVES, APPLE)), placed(340, 10, 0.95, tree(BLOSSOM)),
    placed(215, 8, 0.95, house(PLASTER, RED_TILES)),
    placed(-150, 34, 0.8, fence), placed(130, 46, 0.45, bush(LEAVES)),
    [oval(-70, -30, 8) + oval(-96, -16, 8) + oval(84, -36, 8), APPLE],
  ],
  moving: { motion: "float", x: 330, y: 110, radius: 130, drawing: placed(0, 60, 0.9, boat) },
  edge: [placed(-20, 0, 3.3, tree(LEAVES, APPLE)), placed(170, 10, 1.2, fence), placed(60, 30, 1.3, bush(LEAVES))],
  plants: [grass("#2f8a47"), flower("#fff"), grass("#7fcf55"), flower("#ffa9c9")],
};
