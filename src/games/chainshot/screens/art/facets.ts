// Cuts gems into facets, and merges the facets of many gems into a few SVG paths, one for each tone.

import { must } from "../../../../kernel/result.ts";
import { UNIT } from "../../../../ui/board.tsx";
import type { Shape } from "../../../../ui/drawing.ts";
import { pseudoRandom } from "../../../../ui/pseudo-random.ts";
import { MAX_COLOURS } from "../../rules/position.ts";
import { type Cut, cutOf, type Point } from "./cuts.ts";

/** A gem in a drawing. `x` and `y` count cells from the top left. */
export interface PlacedGem {
  readonly colour: number;
  readonly x: number;
  readonly y: number;
}

type Polygon = readonly Point[];

/** The part of a gem that has one fill, as a path that can start at any gem's top left corner. */
type Layer = Shape;

/** A broken gem flies apart in this many directions, counted clockwise from the top right. */
export const SHARD_DIRECTIONS = 4;
/** Light comes from the moon, at the top left. */
const LIGHT_ANGLE = -2.1;

const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

/** Returns a path of relative commands only, which ends where it began. */
function relativePath(polygons: readonly Polygon[]): string {
  const draw = (polygon: Polygon): string => {
    const points = polygon.map(([x, y]): Point => [Math.round(x), Math.round(y)]);
    const steps = points.map(([x, y], index) => {
      const [fromX, fromY] = points[index - 1] ?? [0, 0];
      return `${x - fromX} ${y - fromY}`;
    });
    const [startX, startY] = must(points[0]);
    return `m${steps.join(" ")}zm${-startX} ${-startY}`;
  };
  return polygons.map(draw).join("");
}

function edgesOf({ outline }: Cut): (readonly [Point, Point])[] {
  return outline.map((from, index) => [from, must(outline[(index + 1) % outline.length])]);
}

/** Each edge has three facets between it and the flat top. They are brighter the more the edge faces the light. */
function facetsOf(cut: Cut): { readonly tone: number; readonly polygon: Polygon }[] {
  return edgesOf(cut).flatMap(([from, to]) => {
    const [innerFrom, innerTo] = [between(cut.centre, from, cut.table), between(cut.centre, to, cut.table)];
    const middle = between(innerFrom, innerTo, 0.5);
    const facing = Math.atan2(from[0] - to[0], to[1] - from[1]);
    const toneAt = (turn: number): number => Math.round(2.4 + 2.3 * Math.cos(facing + turn - LIGHT_ANGLE));
    return [
      { tone: toneAt(0), polygon: [from, to, middle] },
      { tone: toneAt(-0.6), polygon: [from, middle, innerFrom] },
      { tone: toneAt(0.6), polygon: [to, innerTo, middle] },
    ];
  });
}

function glintAt([x, y]: Point): Polygon {
  return Array.from({ length: 8 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 4, corner % 2 ? 3.5 : 13];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function layersOf(cut: Cut): Layer[] {
  const { outline, centre, tones } = cut;
  const facets = facetsOf(cut);
  const table = outline.map((point) => between(centre, point, cut.table));
  const litHalf = table.filter(([x, y]) => x - centre[0] + (y - centre[1]) < 6);
  const corner = must(table.toSorted((a, b) => a[0] + 1.2 * a[1] - (b[0] + 1.2 * b[1]))[0]);
  return [
    [relativePath([outline.map(([x, y]) => [x + 1, y + 5])]), "#05041a"],
    [relativePath([outline]), must(tones[2])],
    ...tones.map((fill, tone): Layer => {
      const polygons = facets.filter((facet) => facet.tone === tone).map(({ polygon }) => polygon);
      return [relativePath(tone === 3 ? [...polygons, table] : polygons), fill];
    }),
    [relativePath([litHalf]), "#ffffff38"],
    [relativePath([glintAt(corner)]), "white"],
  ];
}

/** Returns the splinters that fly in one direction: slices from the gem's centre to its edges on that side. */
function shardLayersOf(cut: Cut, direction: number): Layer[] {
  const slices = edgesOf(cut).filter(([from, to]) => {
    const [x, y] = between(from, to, 0.5);
    const turns = Math.atan2(x - cut.centre[0], cut.centre[1] - y) / (2 * Math.PI) + 1;
    return Math.floor(turns * SHARD_DIRECTIONS) % SHARD_DIRECTIONS === direction;
  });
  return slices.slice(0, 2).map(([from, to], index) => {
    const tip = between(cut.centre, from, 0.25 * index);
    return [relativePath([[tip, from, between(from, to, 0.8)]]), must(cut.tones[index ? 5 : 3])];
  });
}

const ALL_CUTS = Array.from({ length: MAX_COLOURS }, (_, colour) => cutOf(colour));
const GEM_LAYERS = ALL_CUTS.map(layersOf);

function merge(gems: readonly PlacedGem[], layersByColour: readonly (readonly Layer[])[]): Shape[] {
  return layersByColour.flatMap((layers, colour) => {
    const starts = gems.filter((gem) => gem.colour === colour).map(({ x, y }) => `M${x * UNIT} ${y * UNIT}`);
    if (starts.length === 0) return [];
    return layers.map(([path, fill]): Shape => [starts.join(path) + path, fill]);
  });
}

export function gemShapes(gems: readonly PlacedGem[]): Shape[] {
  return merge(gems, GEM_LAYERS);
}

/** The splinters are scattered a little, so that those of a large group do not fly in rows. */
export function shardShapes(gems: readonly PlacedGem[], direction: number): Shape[] {
  const offset = (seed: number): number => Math.round(7 * pseudoRandom(seed + direction / SHARD_DIRECTIONS) - 3.5) / 10;
  return merge(
    gems.map(({ colour, x, y }) => ({ colour, x: x + offset(x * x + 7 * y), y: y + offset(3 * x + y * y + 1) })),
    ALL_CUTS.map((cut) => shardLayersOf(cut, direction)),
  );
}
