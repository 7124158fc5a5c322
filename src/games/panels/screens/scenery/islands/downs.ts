// Brisa's island: windy downs, with windmills.

import { type Drawing, placed } from "../../../../../ui/drawing.ts";
import { balloon, boat, door, fence, litWindow, PLASTER, sails, TEAL_TILES, tower } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { bush, flower, grass, LEAVES, land, MEADOW, type Shades, tree } from "../nature.ts";

const WHEAT: Shades = ["#ffe98a", "#f0be4a", "#c2862f"];
const mill: Drawing = [tower(120, 250, PLASTER, TEAL_TILES), placed(0, 6, 1.2, door), placed(0, -100, 1.1, litWindow)];
const smallMill: Drawing = [mill, placed(0, -260, 1, sails, 30)];
const wheat: Drawing = [
  ["M0 0q-4-50 4-90M-14 0q-6-40-18-70M14 0q6-40 20-66", "#c2862f", 3],
  ["M2-72l4-28M-26-56l-10-24M28-54l10-22", "#ffe98a", 10],
];

// biome-ignore format: a line for each thing in the scene
export const DOWNS: IslandScenery = {
  sky: ["#3a3f9f", "#6f7fe0", "#ffb3b8", "#ffe9a8"], sea: ["#ffd9b8", "#3f86cf"], clouds: ["#fff6ee", "#ffb8c4"],
  light: [-520, 400, "#ffe9a0"], specks: "#fff6e3", shore: ["#a8d65a", "#62ad47", "#2a7043"],
  landmark: [
    placed(-330, -350, 0.9, balloon), placed(360, -390, 0.55, balloon),
    land(MEADOW, ["#fff3dc", "#dcc3a8", "#9a8290"]),
    ["M-400 0q110-150 290-40L0 20zM60 10q170-170 340-10z", [WHEAT[0], WHEAT[1]]],
    ["M-340-10q60-60 130-56M-290 0q50-44 120-44M190-30q70-50 130-14M220-8q70-36 130 0", "#c2862f66", 5],
    placed(-270, -60, 0.45, smallMill), placed(280, -66, 0.4, smallMill),
    ["M-230 30Q-120-66 0-62T230 30Q0 70-230 30z", [MEADOW[0], MEADOW[1]]],
    ["M-18-36q-30 44 10 56t-4 36h64q24-34-14-48t-20-44z", "#f7dfa5"],
    placed(0, -40, 1, mill),
    placed(-140, 30, 0.75, fence), placed(160, 34, 0.55, bush(LEAVES)), placed(-330, 30, 0.45, bush(LEAVES)), placed(330, 170, 0.7, boat),
  ],
  moving: { motion: "turn", x: 0, y: -280, radius: 176, drawing: sails },
  edge: [placed(-40, 0, 3, tree(["#ffe07a", "#f5a63a", "#c9662f"])), placed(150, 14, 1.2, fence), placed(40, 40, 1.7, wheat), placed(250, 30, 1.3, wheat)],
  plants: [grass("#3c9147"), flower("#ff5a52"), wheat, grass("#a8d65a"), flower("#fff")],
};
