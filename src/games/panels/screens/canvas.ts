// A thin wrapper round a 2D canvas that draws vector shapes fast, by caching each as a bitmap sprite.

import type { Shape } from "../../../ui/drawing.ts";

/** The side of a cell, in the units of the paths. */
export const CELL = 100;

/** A picture, one cell in size by default. Its bitmap is cached by the object's identity, so reuse the object. */
export interface Sprite {
  readonly shapes: readonly Shape[];
  readonly columns?: number;
  readonly rows?: number;
  /** The factor by which the shapes are enlarged. */
  readonly scale?: number;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

function fillShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const [path, fill] of shapes) {
    context.fillStyle = fill;
    context.fill(new Path2D(path), "evenodd");
  }
}

/** Draws on a canvas that is `columns` cells wide. A sprite is rendered once for each size of canvas, then copied. */
export class SpriteCanvas {
  readonly #context: CanvasRenderingContext2D;
  readonly #pictures = new Map<Sprite, HTMLCanvasElement>();
  /** The pixels in one unit of the paths. */
  readonly #zoom: number;
  #top = 0;

  constructor(canvas: HTMLCanvasElement, columns: number) {
    this.#context = contextOf(canvas);
    this.#zoom = canvas.width / (columns * CELL);
  }

  /** Starts a frame, all of which is drawn `top` units lower. */
  clear(top: number): void {
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#top = top;
  }

  /** Draws a sprite centred on `x` and `y`, and scaled by `across` and `down`. */
  draw(sprite: Sprite, x: number, y: number, alpha = 1, across = 1, down = across): void {
    const picture = this.#pictures.get(sprite) ?? this.#render(sprite);
    const [width, height] = [picture.width * across, picture.height * down];
    // The position is rounded to whole pixels, where a copy stays sharp.
    const left = Math.round(x * this.#zoom - width / 2);
    const top = Math.round((y + this.#top) * this.#zoom - height / 2);
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(picture, left, top, width, height);
  }

  #render(sprite: Sprite): HTMLCanvasElement {
    const { shapes, columns = 1, rows = 1, scale = 1 } = sprite;
    const zoom = this.#zoom * scale;
    const picture = document.createElement("canvas");
    picture.width = Math.ceil(columns * CELL * zoom);
    picture.height = Math.ceil(rows * CELL * zoom);
    const context = contextOf(picture);
    context.scale(zoom, zoom);
    fillShapes(context, shapes.slice(0, -1));
    // The last shape, such as a panel's symbol, stands out from the rest.
    Object.assign(context, { shadowColor: "#1a124070", shadowOffsetY: 4 * zoom });
    fillShapes(context, shapes.slice(-1));
    this.#pictures.set(sprite, picture);
    return picture;
  }
}
