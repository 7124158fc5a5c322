import { CanvasSource, Texture } from "pixi.js";
import { blockLayers, COLOUR_COUNT, CURSOR, type Layer, type Mood, panelLayers, SCOWL, steelLayers } from "./shapes.ts";

/** The side of a cell, in the units of the paths. */
export const CELL = 100;
export const CURSOR_MARGIN = 10;
const SHARPNESS = 1.28;

export interface Textures extends Readonly<Record<Mood, readonly Texture[]>> {
  readonly block: Texture;
  readonly steel: Texture;
  readonly scowl: Texture;
  readonly cursor: Texture;
}

function textureOf(layers: readonly Layer[], columns = 1, margin = 0): Texture {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round((columns * CELL + 2 * margin) * SHARPNESS);
  canvas.height = Math.round((CELL + 2 * margin) * SHARPNESS);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  pen.scale(SHARPNESS, SHARPNESS);
  pen.translate(margin, margin);
  for (const [path, fill] of layers) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path), "evenodd");
  }
  return new Texture({
    source: new CanvasSource({ resource: canvas, resolution: SHARPNESS, autoGenerateMipmaps: true }),
  });
}

function makeTextures(): Textures {
  const panels = (mood: Mood): Texture[] =>
    Array.from({ length: COLOUR_COUNT }, (_, index) => textureOf(panelLayers(index + 1, mood)));
  return {
    plain: panels("plain"),
    lit: panels("lit"),
    startled: panels("startled"),
    block: textureOf(blockLayers()),
    steel: textureOf(steelLayers()),
    scowl: textureOf(SCOWL),
    cursor: textureOf(CURSOR, 2, CURSOR_MARGIN),
  };
}

let made: Textures | undefined;

/** Drawn once, for every well. */
export function textures(): Textures {
  made ??= makeTextures();
  return made;
}
