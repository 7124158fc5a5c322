// The React hook that draws SameGame stacks on a canvas element, and keeps the canvas sharp as it is resized.

import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { COLUMNS } from "../rules/engine/cell.ts";
import type { Stack } from "../rules/engine/stack.ts";
import { SpriteCanvas } from "./canvas.ts";
import { Renderer } from "./renderer.ts";

const MAX_PIXEL_RATIO = 2;

class CanvasRenderer {
  readonly #renderer = new Renderer();
  #canvas: SpriteCanvas | undefined;
  #stack: Stack | undefined;

  readonly render = (stack: Stack): boolean => {
    const { changed, landed } = this.#renderer.update(stack);
    if (this.#canvas && (changed || stack !== this.#stack)) this.#renderer.draw(stack, this.#canvas);
    this.#stack = stack;
    return landed;
  };

  fit(canvas: HTMLCanvasElement): void {
    if (canvas.clientWidth === 0) return;
    const pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    canvas.width = Math.round(canvas.clientWidth * pixelRatio);
    canvas.height = Math.round(canvas.clientHeight * pixelRatio);
    this.#canvas = new SpriteCanvas(canvas, COLUMNS);
    if (this.#stack) this.#renderer.draw(this.#stack, this.#canvas);
  }
}

/** Returns a ref for the canvas, and a function that draws a stack on it and returns whether a panel has just landed. */
export function useRenderer(): readonly [
  canvas: RefObject<HTMLCanvasElement | null>,
  render: (stack: Stack) => boolean,
] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [renderer] = useState(() => new CanvasRenderer());
  useLayoutEffect(() => {
    const element = must(canvas.current ?? undefined);
    const observer = new ResizeObserver(() => renderer.fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [renderer]);
  return [canvas, renderer.render];
}
