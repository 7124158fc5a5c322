// Renders a list of filled paths from `paths.ts` as SVG.

import type { ReactNode } from "react";
import type { Shape } from "./paths.ts";

interface ShapesProps {
  readonly shapes: readonly Shape[];
  /** The position, in cells from the top left. */
  readonly x?: number;
  readonly y?: number;
}

export function Shapes({ shapes, x = 0, y = 0 }: ShapesProps): ReactNode {
  return (
    <g transform={`translate(${x * 100} ${y * 100})`} fillRule="evenodd">
      {shapes.map(([path, fill]) => (
        <path key={path + fill} d={path} fill={fill} />
      ))}
    </g>
  );
}
