// Draws a tray in outline, which takes little ink.

import type { ReactNode } from "react";
import { faceName, sideOf, type Tray } from "../../rules/tray.ts";

/** Part of an SVG. It fills a square of this `side` at the origin. */
export function TrayOutline({ tray, side }: { readonly tray: Tray; readonly side: number }): ReactNode {
  const dice = sideOf(tray);
  return (
    <g className="words-sheet-tray" transform={`scale(${side / (dice * 100 - 8)})`}>
      {tray.map((face, cell) => (
        <g key={cell} transform={`translate(${(cell % dice) * 100} ${Math.floor(cell / dice) * 100})`}>
          <rect x={1} y={1} width={90} height={90} rx={16} />
          <text x={46} y={46} dy="0.35em" fontSize={face.length > 1 ? 48 : 62}>
            {faceName(face)}
          </text>
        </g>
      ))}
    </g>
  );
}
