// Tock's island: a town with a clock tower.

import { glow, mirrored, placed } from "../../../../../ui/drawing.ts";
import { oval, rect, roundedRect } from "../../../../../ui/paths.ts";
import { cogwheel, door, house, lamp, litWindow, PLASTER, RED_TILES, SLATES, TEAL_TILES, tower } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { boulder, land, type Shades } from "../nature.ts";

const BRASS: Shades = ["#ffe9a0", "#e8ac45", "#96602a"];
const BRICK: Shades = ["#f5b983", "#d98657", "#96503f"];
const PAVING: Shades = ["#c9a9a0", "#96788a", "#5f4a6b"];

// biome-ignore format: a line for each thing in the scene
export const TOWN: IslandScenery = {
  sky: ["#2a2260", "#7a3f8f", "#f0787a", "#ffd08a"], sea: ["#f5a98f", "#4a3a8f"], clouds: ["#ffc9a8", "#b85f8f"],
  light: [540, 450, "#ffd98a"], specks: "#ffd76a", shore: ["#8f7088", "#5f4a6b", "#30254a"],
  landmark: [
    placed(-310, -90, 0.8, cogwheel(BRASS)),
    land(PAVING, ["#a88f9a", "#75607f", "#463a5f"], "#b89a96"),
    placed(190, -24, 1, [tower(60, 190, PLASTER, RED_TILES), placed(0, -120, 0.9, litWindow)]),
    placed(-210, -16, 1.05, house(BRICK, SLATES)), placed(300, 6, 0.9, house(BRICK, SLATES)), placed(-330, 20, 0.75, house(PLASTER, RED_TILES)),
    placed(0, 0, 1, tower(130, 310, BRICK, TEAL_TILES)),
    [roundedRect(-82, -312, 164, 150, 12), [BRICK[0], BRICK[1]]], [rect(-90, -170, 180, 13) + rect(-90, -318, 180, 13), BRICK[2]],
    glow(0, -238, 150, "#ffe9a0aa"), [oval(0, -238, 64), [BRASS[1], BRASS[2]]], [oval(0, -238, 54), ["#fffdf0", "#ffe9a0"]],
    [0, 30, 60, 90, 120, 150].map((turn) => placed(0, -238, 1, ["M0-47v7M0 47v-7", "#5f4a6b", 4], turn)),
    ["M-22-254L0-238l30-26", "#30254a", 7], [oval(0, -238, 7), RED_TILES[1]],
    mirrored(placed(28, -100, 1.1, litWindow)), placed(0, 6, 1.3, door),
    placed(130, 36, 0.8, house(PLASTER, RED_TILES)), placed(-110, 44, 0.65, lamp), placed(230, 46, 0.55, lamp),
  ],
  moving: { motion: "turn", x: -150, y: 78, radius: 72, drawing: placed(0, 0, 0.7, cogwheel(BRASS)) },
  edge: [placed(-40, -150, 2, cogwheel(BRASS)), placed(120, -10, 1, cogwheel(["#d9e2f5", "#8f9ac2", "#4a4f7d"]), 12), placed(30, 30, 2.9, lamp)],
  plants: [[roundedRect(-40, -16, 50, 16, 7) + roundedRect(-10, -38, 54, 16, 7), "#ffffff1c"], placed(0, -20, 0.26, cogwheel(BRASS)), placed(0, 0, 0.6, boulder(PAVING))],
};
