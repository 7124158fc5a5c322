import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { COLUMNS } from "../rules/engine/cell.ts";
import type { Stack } from "../rules/engine/stack.ts";
import { Pen } from "./pen.ts";
import { Scene } from "./scene.ts";

const SHARPEST = 2;

class Painter {
  readonly #scene = new Scene();
  #pen: Pen | undefined;
  #stack: Stack | undefined;
  #frame = -1;

  readonly paint = (stack: Stack): void => {
    if (stack === this.#stack && stack.frame === this.#frame) return;
    this.#stack = stack;
    this.#frame = stack.frame;
    if (this.#pen) this.#scene.draw(stack, this.#pen);
  };

  fit(canvas: HTMLCanvasElement): void {
    if (canvas.clientWidth === 0) return;
    const sharpness = Math.min(SHARPEST, devicePixelRatio);
    canvas.width = Math.round(canvas.clientWidth * sharpness);
    canvas.height = Math.round(canvas.clientHeight * sharpness);
    this.#pen = new Pen(canvas, COLUMNS);
    if (this.#stack) this.#scene.draw(this.#stack, this.#pen);
  }
}

/** Paints stacks on a canvas, whose pixels follow the size that the page gives it. */
export function usePainter(): readonly [canvas: RefObject<HTMLCanvasElement | null>, paint: (stack: Stack) => void] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new Painter());
  useLayoutEffect(() => {
    const element = must(canvas.current ?? undefined);
    const observer = new ResizeObserver(() => painter.fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [painter]);
  return [canvas, painter.paint];
}
