// The water of a grid, which moves, and the mist over the cells that have not been tried.

import { memo, type ReactNode, useEffect, useRef } from "react";
import { allCells, type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { lightTexture, mistTexture } from "./textures.ts";

const SWELL_PIXELS = 576;
const MIST_PIXELS = 360;

function paintSwell(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext("2d");
  const pattern = context?.createPattern(lightTexture(), "repeat");
  if (!context || !pattern) return;
  context.clearRect(0, 0, SWELL_PIXELS, SWELL_PIXELS);
  context.fillStyle = pattern;
  context.fillRect(0, 0, SWELL_PIXELS, SWELL_PIXELS);
}

export const Swell = memo(function Swell(): ReactNode {
  return <canvas ref={paintSwell} className="naval-swell ambient" width={SWELL_PIXELS} height={SWELL_PIXELS} />;
});

/** Covers the whole grid with cloud, then rubs a soft hole over each clear cell. */
function paintMist(context: CanvasRenderingContext2D, size: number, clear: readonly Cell[]): void {
  const unit = MIST_PIXELS / size;
  context.resetTransform();
  context.globalCompositeOperation = "copy";
  context.drawImage(mistTexture(), 0, 0, MIST_PIXELS, MIST_PIXELS);
  context.globalCompositeOperation = "destination-out";
  const hole = context.createRadialGradient(0, 0, 0.45, 0, 0, 0.9);
  hole.addColorStop(0, "black");
  hole.addColorStop(1, "transparent");
  context.fillStyle = hole;
  for (const cell of clear) {
    context.setTransform(unit, 0, 0, unit, (columnOf(size, cell) + 0.5) * unit, (rowOf(size, cell) + 0.5) * unit);
    context.fillRect(-1, -1, 2, 2);
  }
}

export function Mist({ size, untried }: { readonly size: number; readonly untried: readonly Cell[] }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    const clear = allCells(size).filter((cell) => !untried.includes(cell));
    if (context) paintMist(context, size, clear);
  }, [size, untried]);
  return <canvas ref={canvas} width={MIST_PIXELS} height={MIST_PIXELS} />;
}
