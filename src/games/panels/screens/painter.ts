import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container } from "pixi.js";
import { COLUMNS } from "../rules/engine/cell.ts";
import type { Stack } from "../rules/engine/stack.ts";
import { Scene } from "./scene.ts";
import { WELL_COLOUR } from "./shapes.ts";
import { CELL } from "./textures.ts";

const SHARPEST = 2;

export interface Painter {
  readonly paint: (stack: Stack) => void;
  close(): void;
}

/** Fills `host` with a canvas that follows its size. */
export async function openPainter(host: HTMLElement): Promise<Painter> {
  const renderer = await autoDetectRenderer({
    preference: ["webgl", "canvas"],
    // Where the browser reports WebGL to be slow, a plain canvas is lighter.
    failIfMajorPerformanceCaveat: true,
    // Pixi's pointer and accessibility layers would add to the page; the well has its own.
    skipExtensionImports: true,
    background: WELL_COLOUR,
  });
  const scene = new Scene();
  // Pixi does not follow changes to the transform of the container that it is given, so the zoom is one level down.
  const zoom = new Container();
  const stage = new Container();
  stage.addChild(zoom).addChild(scene.root);
  const options = { container: stage };
  let painted: Stack | undefined;
  let paintedFrame = -1;
  const paint = (stack: Stack): void => {
    if (stack === painted && stack.frame === paintedFrame) return;
    painted = stack;
    paintedFrame = stack.frame;
    scene.show(stack);
    renderer.render(options);
  };
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = host;
    if (width === 0) return;
    renderer.resize(width, height, Math.min(SHARPEST, devicePixelRatio));
    zoom.scale.set(width / (COLUMNS * CELL));
    paintedFrame = -1;
    if (painted) paint(painted);
  });
  observer.observe(host);
  host.append(renderer.canvas);
  return {
    paint,
    close() {
      observer.disconnect();
      stage.destroy({ children: true });
      renderer.destroy({ removeView: true });
    },
  };
}
