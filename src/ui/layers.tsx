import type { ReactNode } from "react";
import type { Layer } from "./tile-art.ts";

interface LayersProps {
  readonly layers: readonly Layer[];
  /** In cells, from the top left. */
  readonly x?: number;
  readonly y?: number;
}

export function Layers({ layers, x = 0, y = 0 }: LayersProps): ReactNode {
  return (
    <g transform={`translate(${x * 100} ${y * 100})`} fillRule="evenodd">
      {layers.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}
