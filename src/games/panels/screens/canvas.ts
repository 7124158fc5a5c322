// A thin wrapper round a 2D canvas that draws vector shapes fast, by caching each as a bitmap sprite.

import type { Shape } from "../../../ui/tile-art.ts";

/** The side of a cell, in the units of the paths. */
export const CELL = 100;
/** How far a picture may reach past its cells, as its shadow does. */
const MARGIN = 2;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

const parsedPaths = new WeakMap<Shape, Path2D>();

function fillShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    const path = parsedPaths.get(shape) ?? new Path2D(shape[0]);
    parsedPaths.set(shape, path);
    context.fillStyle = shape[1];
    context.fill(path, "evenodd");
  }
}

/** Draws on a canvas that is `columns` cells wide. A sprite is rendered once for each size of canvas, then copied. */
export class SpriteCanvas {
  readonly #context: CanvasRenderingContext2D;
  readonly #sprites = new Map<readonly Shape[], HTMLCanvasElement>();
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

  /** Draws a cached picture, one cell high, centred on `x` and `y`, and scaled by `across` and `down`. */
  drawSprite(shapes: readonly Shape[], x: number, y: number, alpha = 1, across = 1, down = across, columns = 1): void {
    const picture = this.#sprites.get(shapes) ?? this.#renderSprite(shapes, columns);
    const [width, height] = [picture.width * across, picture.height * down];
    // The position is rounded to whole pixels, where a copy stays sharp.
    const left = Math.round(x * this.#zoom - width / 2);
    const top = Math.round((y + this.#top) * this.#zoom - height / 2);
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(picture, left, top, width, height);
  }

  /** Draws a picture whose size varies, without making a sprite of it. `x` and `y` are its top left corner. */
  fill(shapes: readonly Shape[], x: number, y: number, alpha: number, across: number, down = across): void {
    const zoom = this.#zoom;
    this.#context.globalAlpha = alpha;
    this.#context.setTransform(zoom * across, 0, 0, zoom * down, x * zoom, (y + this.#top) * zoom);
    fillShapes(this.#context, shapes);
    this.#context.resetTransform();
  }

  #renderSprite(shapes: readonly Shape[], columns: number): HTMLCanvasElement {
    const picture = document.createElement("canvas");
    picture.width = Math.ceil((columns * CELL + 2 * MARGIN) * this.#zoom);
    picture.height = Math.ceil((CELL + 2 * MARGIN) * this.#zoom);
    const context = contextOf(picture);
    context.scale(this.#zoom, this.#zoom);
    context.translate(MARGIN, MARGIN);
    fillShapes(context, shapes.slice(0, -1));
    // The last shape, such as a panel's symbol, stands out from the rest.
    Object.assign(context, { shadowColor: "#1a124070", shadowOffsetY: 4 * this.#zoom });
    fillShapes(context, shapes.slice(-1));
    this.#sprites.set(shapes, picture);
    return picture;
  }
}
