// Draws what surrounds an island: the sky, the sea and the near shore.

import { type Drawing, glow, placed } from "../../../../ui/drawing.ts";
import { oval, rect, sparkle } from "../../../../ui/paths.ts";
import { boat } from "./buildings.ts";
import type { IslandScenery } from "./island-scenery.ts";
import { cloud, scatter } from "./nature.ts";

const HORIZON = 540;
// biome-ignore format: a table of x, y and scale
const CLOUDS = [[-640, 210, 1.3], [-250, 140, -0.8], [250, 250, 0.9], [660, 150, -1.15], [-420, 400, 0.7], [560, 420, -0.8]] as const;
const FAR_ISLES =
  "M-800 541v-50q60-50 130-14 50-46 120 6 60 10 110 58zM380 541q50-44 110-40 60-74 140-26 80-40 170 10v56z";

export function skyAndSea({ sky, sea, clouds, light: [x, y, colour], starry }: IslandScenery): Drawing {
  const stars = scatter(90, (along, a, b) => sparkle(along * 1600 - 800, a * 440, 2 + b * b * 8));
  const ray: Drawing = ["M0 0l-70-1000h140z", [`${colour}00`, `${colour}24`]];
  const waves = scatter(70, (along, a, b) => {
    const width = Math.round(8 + a * 22 + b * 8);
    return `M${along * 1600 - 800} ${HORIZON + 14 + a * a * 340}q${width / 2} ${width / 4} ${width} 0q${width / 2} ${width / 4} ${width} 0`;
  });
  const glints = scatter(16, (along, a, b) =>
    oval(x + (a - 0.5) * (60 + along * 160), HORIZON + 6 + along * 300, 20 + b * 50, 1.5 + along * 2.5),
  );
  return [
    [rect(-800, 0, 1600, HORIZON + 1), sky],
    starry
      ? [stars.join(""), "#fff9"]
      : [-100, -72, -44, -16, 12, 40, 68, 96].map((turn) => placed(x, y, 1, ray, turn)),
    glow(x, y, 420, `${colour}cc`),
    [oval(x, y, 78), `${colour}55`],
    [oval(x, y, 60), ["#fffdf0", colour]],
    starry ? [oval(x - 20, y - 14, 13) + oval(x + 22, y + 8, 9) + oval(x - 4, y + 30, 7), "#2a1a3e1c"] : [],
    scatter(8, (along, a) => placed(along * 1700 - 850, HORIZON, 1.1 + a, cloud(`${sky[3]}88`, `${sky[3]}11`))),
    CLOUDS.map(([across, down, scale]) => placed(across, down, scale, cloud(...clouds))),
    [FAR_ISLES, [`${sky[1]}bb`, `${sky[1]}66`]],
    [rect(-800, HORIZON, 1600, 260), sea],
    // The sea goes on below the scene, for an upright screen on which this layer is drawn smaller.
    [rect(-800, HORIZON + 258, 1600, 1600), sea[1]],
    [glints.join(""), `${colour}77`],
    [waves.join(""), "#ffffff44", 2.5],
    placed(0, 0, 1.9, [waves.join(""), "#ffffff33", 2.5]),
    placed(-440, 680, 0.8, boat),
    placed(-290, 580, -0.35, boat),
    [rect(-800, 0, 1600, 230), [sky[0], `${sky[0]}99`, `${sky[0]}00`]],
  ];
}

const SHORE_LINE = "M-800 800q170-30 330 40 200 30 470 14t470-14q160-70 330-40";

export function nearShore({ shore, edge }: IslandScenery): Drawing {
  return [
    placed(0, -12, 1, [
      [SHORE_LINE, "#ffffff2a", 44],
      [SHORE_LINE, "#ffffffaa", 12],
    ]),
    [`${SHORE_LINE}v200H-800z`, [shore[0], shore[1]]],
    placed(-740, 870, 1, edge),
    placed(750, 880, -1.08, edge),
    ["M-800 900q260-30 480 40t560 4 560-50v106H-800z", [shore[1], shore[2]]],
  ];
}

export function shorePlants({ plants }: IslandScenery): Drawing {
  return scatter(34, (along, a, b) => ({ x: along * 1600 - 800, depth: a, kind: Math.floor(b * plants.length) }))
    .toSorted((one, other) => one.depth - other.depth)
    .map(({ x, depth, kind }) => placed(x, 890 + depth * 120, 0.5 + depth * 0.6, plants[kind] ?? []));
}

export function airSpecks({ specks }: IslandScenery): Drawing {
  return scatter(26, (along, a, b) => {
    const [x, y] = [along * 1600 - 800, 120 + a * 760];
    return [glow(x, y, 12 + b * 14, `${specks}88`), [oval(x, y, 2 + b * 2.5), specks]];
  });
}
