// The islands of the first four rivals: an orchard, a marsh, windy downs and a town of clocks.

import { type Drawing, glow, mirrored, placed } from "../../../../ui/drawing.ts";
import { oval, rect, roundedRect } from "../../../../ui/paths.ts";
import {
  balloon,
  boat,
  cogwheel,
  door,
  fence,
  house,
  lamp,
  litWindow,
  PLASTER,
  RED_TILES,
  SLATES,
  sails,
  tower,
} from "./buildings.ts";
import type { Island } from "./island.ts";
import { boulder, bush, flower, grass, land, mushroom, reeds, type Shades, scatter, tree } from "./nature.ts";

export const MEADOW: Shades = ["#b5e86a", "#6cc24f", "#3c9147"];
export const CLAY: Shades = ["#d9a06b", "#b07550", "#74483f"];
const LEAVES: Shades = ["#9be060", "#4fb04f", "#277a48"];
const BLOSSOM: Shades = ["#ffe3ee", "#ffa9c9", "#e0709f"];
const APPLE = "#f2404d";

// biome-ignore format: a line for each thing in the scene
export const ORCHARD: Island = {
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

const SWAMP: Shades = ["#86c477", "#3f8f63", "#1f5a50"];
const TOADSTOOL: Shades = ["#ff9a62", "#e8593f", "#b8343f"];
const lilyPad: Drawing = ["M0 0l44-9A52 15 0 1 0 50 4z", ["#a5e07a", "#4aa35f"]];
const lily: Drawing = [
  lilyPad,
  [-60, 60, -30, 30, 0].map((turn) => placed(-6, -2, 1, ["M0 0q-14-18 0-36 14 18 0 36z", ["#fff", "#ff8fbf"]], turn)),
];
const willow: Drawing = [
  tree(SWAMP),
  [
    scatter(11, (along, a) => `M${along * 120 - 60}-84q${along * 12 - 6} 20 ${along * 8 - 4} ${34 + a * 30}`).join(""),
    SWAMP[1],
    5,
  ],
];

// biome-ignore format: a line for each thing in the scene
export const MARSH: Island = {
  sky: ["#0f3547", "#1f6b6b", "#6fb58f", "#f0eaa0"], sea: ["#9fd3a0", "#17605f"], clouds: ["#cdeec088", "#8fcba822"],
  light: [520, 330, "#f6f7b8"], specks: "#f0ff8a", shore: ["#4a9460", "#27664f", "#103a3a"],
  landmark: [
    land(["#9fd06f", "#569e5a", "#2f7050"], ["#8f8a62", "#63624d", "#3a4040"], "#a9b57a"),
    placed(-255, -4, 2, willow), placed(275, -4, -1.7, willow),
    ["M-84 6q-14-130 20-250H64Q98-124 84 6 0 26-84 6z", [PLASTER[1], PLASTER[0], PLASTER[1]]],
    ["M84 6Q98-124 64-244H-64l-10 44q90-10 116 10 20 90 8 204z", "#2a104026"],
    [oval(0, -246, 178, 34), "#c98f6b"],
    ["M-184-252C-170-470 170-470 184-252 90-284-90-284-184-252z", TOADSTOOL],
    [oval(-100, -322, 28, 19) + oval(-14, -378, 32, 18) + oval(84, -340, 24, 17) + oval(4, -308, 17, 11) + oval(136, -290, 13, 10), "#fff3dc"],
    placed(0, 14, 1.5, door), placed(-34, -120, 1.4, litWindow), placed(34, -150, 1.1, litWindow),
    placed(140, 30, 0.8, lamp), placed(-140, 30, 1.4, mushroom(TOADSTOOL)), placed(-190, 40, 0.8, mushroom(TOADSTOOL)),
    placed(-390, 130, 0.9, reeds("#3f8f63")), placed(380, 134, 1, reeds("#3f8f63")),
    placed(-250, 172, 0.9, lily), placed(210, 176, 0.8, lilyPad),
  ],
  moving: { motion: "float", x: -130, y: -170, radius: 70, drawing: scatter(5, (along, a) => [glow(along * 90 - 45, a * 90 - 45, 22, "#f0ff8a"), [oval(along * 90 - 45, a * 90 - 45, 3.5), "#fff"]]) },
  edge: [placed(-40, 0, 3.4, willow), placed(130, 10, 1.7, reeds("#1f5a50")), placed(250, -50, 1.3, lily)],
  plants: [grass("#17493f"), mushroom(TOADSTOOL), grass("#5fae6a"), placed(0, 0, 0.6, reeds("#3f8f63"))],
};

const WHEAT: Shades = ["#ffe98a", "#f0be4a", "#c2862f"];
const TEAL: Shades = ["#5fd6c0", "#2f9f93", "#1f6b73"];
const mill: Drawing = [tower(120, 250, PLASTER, TEAL), placed(0, 6, 1.2, door), placed(0, -100, 1.1, litWindow)];
const smallMill: Drawing = [mill, placed(0, -260, 1, sails, 30)];
const wheat: Drawing = [
  ["M0 0q-4-50 4-90M-14 0q-6-40-18-70M14 0q6-40 20-66", "#c2862f", 3],
  ["M2-72l4-28M-26-56l-10-24M28-54l10-22", "#ffe98a", 10],
];

// biome-ignore format: a line for each thing in the scene
export const DOWNS: Island = {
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

const BRASS: Shades = ["#ffe9a0", "#e8ac45", "#96602a"];
const BRICK: Shades = ["#f5b983", "#d98657", "#96503f"];
const PAVING: Shades = ["#c9a9a0", "#96788a", "#5f4a6b"];

// biome-ignore format: a line for each thing in the scene
export const TOWN: Island = {
  sky: ["#2a2260", "#7a3f8f", "#f0787a", "#ffd08a"], sea: ["#f5a98f", "#4a3a8f"], clouds: ["#ffc9a8", "#b85f8f"],
  light: [540, 450, "#ffd98a"], specks: "#ffd76a", shore: ["#8f7088", "#5f4a6b", "#30254a"],
  landmark: [
    placed(-310, -90, 0.8, cogwheel(BRASS)),
    land(PAVING, ["#a88f9a", "#75607f", "#463a5f"], "#b89a96"),
    placed(190, -24, 1, [tower(60, 190, PLASTER, RED_TILES), placed(0, -120, 0.9, litWindow)]),
    placed(-210, -16, 1.05, house(BRICK, SLATES)), placed(300, 6, 0.9, house(BRICK, SLATES)), placed(-330, 20, 0.75, house(PLASTER, RED_TILES)),
    placed(0, 0, 1, tower(130, 310, BRICK, TEAL)),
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
