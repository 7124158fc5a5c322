// SVG overlays on the Chain Shot board: a group's points, and a hint's outline.

import type { ReactNode } from "react";
import { must } from "../../../kernel/result.ts";
import { UNIT } from "../../../ui/board.tsx";
import { pointsFor, type Spot } from "../rules/position.ts";
import type { ChainShotState } from "../rules/state.ts";

interface OverlayProps {
  readonly state: ChainShotState;
  readonly group: readonly Spot[];
}

/** A group's points, just above its highest gem, or below it at the top of the board. */
export function PointsLabel({ state: { width, height }, group }: OverlayProps): ReactNode {
  const byRow = group.toSorted((a, b) => b.row - a.row);
  const [top, bottom] = [must(byRow[0]), must(byRow.at(-1))];
  const zoom = Math.max(0.6, Math.max(width, height) / 11);
  const above = top.row < height - 1 || bottom.row === 0;
  const x = Math.min(width - 0.7 * zoom, Math.max(0.7 * zoom, (above ? top : bottom).column + 0.5));
  const y = above ? Math.max(0.35 * zoom, height - top.row - 1 - 0.35 * zoom) : height - bottom.row + 0.35 * zoom;
  const text = `+${pointsFor(group.length)}`;
  const half = 22 + 14 * text.length;
  return (
    <g className="chainshot-points" transform={`translate(${x * UNIT} ${y * UNIT}) scale(${zoom})`}>
      <rect x={-half} y={-31} width={2 * half} height={62} rx={31} />
      <text y={16}>{text}</text>
    </g>
  );
}

/** The outline of a group. */
export function Ring({ state: { height }, group }: OverlayProps): ReactNode {
  const has = (row: number, column: number): boolean =>
    group.some((spot) => spot.row === row && spot.column === column);
  const sides = group.flatMap(({ row, column }) => {
    const [x, y] = [column * UNIT, (height - 1 - row) * UNIT];
    return [
      has(row + 1, column) ? "" : `M${x} ${y}h${UNIT}`,
      has(row - 1, column) ? "" : `M${x} ${y + UNIT}h${UNIT}`,
      has(row, column - 1) ? "" : `M${x} ${y}v${UNIT}`,
      has(row, column + 1) ? "" : `M${x + UNIT} ${y}v${UNIT}`,
    ];
  });
  return (
    <g className="chainshot-ring">
      <path d={sides.join("")} />
      <path d={sides.join("")} />
    </g>
  );
}
