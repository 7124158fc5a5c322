// Ember's island: a volcano.

import { type Drawing, glow, placed } from "../../../../../ui/drawing.ts";
import { oval } from "../../../../../ui/paths.ts";
import { house } from "../buildings.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { boulder, cloud, crystal, land, palm, type Shades, scatter } from "../nature.ts";

const BASALT: Shades = ["#8f5560", "#5a3348", "#2e1a33"];
const LAVA: Shades = ["#fff08a", "#ff9a2e", "#e8402e"];
const CHARRED: Shades = ["#7a3f4a", "#4f2840", "#2e1a33"];

// biome-ignore format: a line for each thing in the scene
export const VOLCANO: IslandScenery = {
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
