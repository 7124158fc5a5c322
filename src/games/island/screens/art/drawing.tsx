// Renders a figure as SVG paths.

import { memo, type ReactNode } from "react";
import type { Figure } from "./figure.ts";

export const Drawing = memo(function Drawing({ figure }: { readonly figure: Figure }): ReactNode {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {figure.map(([path, colour, lineWidth, transform], index) => (
        <path
          key={index}
          d={path}
          transform={transform}
          fill={lineWidth ? "none" : colour}
          stroke={lineWidth ? colour : undefined}
          strokeWidth={lineWidth}
        />
      ))}
    </g>
  );
});
