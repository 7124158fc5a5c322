// The heat map that the hint and the review draw on a grid: the chance of a ship on each cell, as a shade and a
// percentage.

import type { ReactNode } from "react";
import { At } from "../../../../ui/board.tsx";

/** A cell whose chance is at least this share of the best is also marked as best. */
const NEAR_BEST = 0.995;

/** A chance below this is shown as zero. It is only the estimate's residue on a cell that a sonar has cleared. */
const MIN_CHANCE = 0.001;

export function percentOf(chance: number): number {
  return chance < MIN_CHANCE ? 0 : Math.max(1, Math.round(chance * 100));
}

interface HeatMapProps {
  readonly size: number;
  readonly chances: readonly number[];
  readonly ringsBest: boolean;
}

export function HeatMap({ size, chances, ringsBest }: HeatMapProps): ReactNode {
  const best = Math.max(...chances);
  return chances.map(
    (chance, cell) =>
      percentOf(chance) > 0 && (
        <At key={cell} side={size} cell={cell}>
          <g className={ringsBest && chance >= best * NEAR_BEST ? "naval-heat best" : "naval-heat"}>
            <rect
              x={-46}
              y={-46}
              width={92}
              height={92}
              rx={14}
              fillOpacity={chance / best > 0.75 ? 0.5 + 0.5 * (chance / best) ** 2 : 0.7 * (chance / best) ** 2}
            />
            <text y={13} className={chance / best > 0.75 ? "on-hot" : undefined}>
              {percentOf(chance)}
            </text>
          </g>
        </At>
      ),
  );
}
