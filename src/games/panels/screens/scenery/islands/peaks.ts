// Gale's island: snowy peaks.

import { glow, placed } from "../../../../../ui/drawing.ts";
import { house, RED_TILES } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { boulder, cloud, crystal, land, peak, pine, type Shades } from "../nature.ts";

const GRANITE: Shades = ["#9fb2e0", "#5f6fae", "#363f7d"];
const FIR: Shades = ["#f2f8ff", "#2f7a86", "#17455f"];
const ICE: Shades = ["#f2fdff", "#9fe3f7", "#4f9fe0"];

// biome-ignore format: a line for each thing in the scene
export const PEAKS: IslandScenery = {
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
