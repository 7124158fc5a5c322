// Moss's island: a marsh, with a house in a toadstool.

import { type Drawing, glow, placed } from "../../../../../ui/drawing.ts";
import { oval } from "../../../../../ui/paths.ts";
import { door, lamp, litWindow, PLASTER } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { grass, land, mushroom, reeds, type Shades, scatter, tree } from "../nature.ts";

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
export const MARSH: IslandScenery = {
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
