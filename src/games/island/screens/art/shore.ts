// Draws the shore round whichever tiles are left: shallows, foam and a beach, along one wavy outline.

import { type Drawing, placed } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import { pseudoRandom } from "../../../../ui/pseudo-random.ts";
import { ROCK, STARFISH } from "./scenery.ts";

/** A corner of the grid, or a point of the drawing. */
type Point = readonly [x: number, y: number];

interface Edge {
  readonly from: Point;
  /** One step along the edge. The land is on its right. */
  readonly along: Point;
}

const CELL = 100;

/** Returns the sides of the land's cells that face the sea. Each cell is given by its column and its row. */
function edgesOf(land: readonly Point[]): Edge[] {
  const isLand = (x: number, y: number): boolean => land.some((cell) => cell[0] === x && cell[1] === y);
  return land.flatMap(([x, y]) => {
    const sides: Edge[] = [
      { from: [x, y], along: [1, 0] },
      { from: [x + 1, y], along: [0, 1] },
      { from: [x + 1, y + 1], along: [-1, 0] },
      { from: [x, y + 1], along: [0, -1] },
    ];
    return sides.filter(({ along: [right, down] }) => !isLand(x + down, y - right));
  });
}

const seedOf = ({ from, along }: Edge): number => from[0] * 7 + from[1] * 53 + along[0] * 3 + along[1] * 17;

/** Returns the point that is a `share` of the way along an edge, and `out` units towards the sea. */
function pointOn({ from: [x, y], along: [right, down] }: Edge, share: number, out: number): Point {
  return [Math.round((x + right * share) * CELL + down * out), Math.round((y + down * share) * CELL - right * out)];
}

/** Joins the edges into closed curves. An edge always has the same bumps, so only the coast near a sunk tile changes. */
function outlineOf(edges: readonly Edge[]): string {
  const left = new Set(edges);
  let path = "";
  for (const first of left) {
    const points: Point[] = [];
    for (let edge: Edge | undefined = first; edge; ) {
      left.delete(edge);
      for (const share of [0.14, 0.5, 0.86]) points.push(pointOn(edge, share, 12 * pseudoRandom(seedOf(edge) + share)));
      const [x, y]: Point = [edge.from[0] + edge.along[0], edge.from[1] + edge.along[1]];
      edge = [...left].find(({ from }) => from[0] === x && from[1] === y);
    }
    const middles = points.map(([x, y], index) => {
      const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
      return `${(x + nextX) / 2} ${(y + nextY) / 2}`;
    });
    path += `M${middles.at(-1)}${points.map((point, index) => `Q${point.join(" ")} ${middles[index]}`).join("")}z`;
  }
  return path;
}

function debrisOn(edge: Edge): Drawing {
  const chance = pseudoRandom(seedOf(edge));
  const [x, y] = pointOn(edge, 0.3 + 0.4 * pseudoRandom(seedOf(edge) + 1), 5);
  if (chance < 0.16) return placed(x, y, 0.7, STARFISH, chance * 900);
  if (chance < 0.34) return placed(x, y + 3, 0.75, ROCK);
  return chance < 0.6 ? [[oval(x, y, 2.2, 1.6) + oval(x + 4, y + 3, 1.3), "#fffaf0"]] : [];
}

/** From the open sea inwards. */
const BANDS = [
  ["#3fe0d81a", 130],
  ["#4fe8d826", 100],
  ["#62f0dc38", 74],
  ["#8ff8e055", 52],
  ["#ffffff50", 33],
  ["#ffffff", 23],
  ["#dfb46c", 16],
  ["#fbe3a4", 9],
] as const;

export function shoreOf(land: readonly Point[]): Drawing {
  const edges = edgesOf(land);
  const outline = outlineOf(edges);
  return [BANDS.map(([colour, width]) => [outline, colour, width] as const), [outline, "#fbe3a4"], edges.map(debrisOn)];
}
