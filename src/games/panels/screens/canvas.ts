// A thin wrapper round a 2D canvas that draws vector shapes fast, by caching each as a bitmap sprite.

import type { Shape } from "../../../ui/tile-art.ts";

/** The side of a cell, in the units of the paths. */
export const CELL = 100;
/** How far a picture may reach past its cells, as the cursor does. */
const MARGIN = 10;

function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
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
  readonly #sprites = new Map<readonly Shape[], HTMLCanvasElement>();
  /** The pixels in one unit of the paths. */
  readonly #zoom: number;
  #top = 0;

  constructor(canvas: HTMLCanvasElement, columns: number) {
    this.#context = contextOf(canvas, { alpha: false });
    this.#zoom = canvas.width / (columns * CELL);
  }

  /** Starts a frame, all of which is drawn `top` units lower. */
  clear(colour: string, top: number): void {
    const context = this.#context;
    context.globalAlpha = 1;
    context.fillStyle = colour;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.#top = top;
  }

  /** Draws a cached picture, one cell high, centred on `x` and `y`. */
  drawSprite(shapes: readonly Shape[], x: number, y: number, alpha = 1, scale = 1, columns = 1): void {
    const picture = this.#sprites.get(shapes) ?? this.#renderSprite(shapes, columns);
    const [width, height] = [picture.width * scale, picture.height * scale];
    // The position is rounded to whole pixels, where a copy stays sharp.
    const left = Math.round(x * this.#zoom - width / 2);
    const top = Math.round((y + this.#top) * this.#zoom - height / 2);
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(picture, left, top, width, height);
  }

  /** Draws a picture that changes from frame to frame, without caching it. `x` and `y` are its top left corner. */
  fill(shapes: readonly Shape[], x: number, y: number, alpha: number, flattened: number): void {
    const zoom = this.#zoom;
    this.#context.globalAlpha = alpha;
    this.#context.setTransform(zoom, 0, 0, zoom * flattened, x * zoom, (y + this.#top) * zoom);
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
    fillShapes(context, shapes);
    this.#sprites.set(shapes, picture);
    return picture;
  }
}
