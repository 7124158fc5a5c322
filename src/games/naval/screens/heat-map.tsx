import type { ReactNode } from "react";
import { At } from "../../../ui/board.tsx";

/** Chances this close to the best are as good as it. */
const NEAR_BEST = 0.995;

/** Under this, a chance is only the estimate's doubt about a cell that a sonar has cleared. */
const MIN_CHANCE = 0.001;

export function percentOf(chance: number): number {
  return chance < MIN_CHANCE ? 0 : Math.max(1, Math.round(chance * 100));
}

interface HeatMapProps {
  readonly size: number;
  readonly chances: readonly number[];
  readonly ringsBest: boolean;
}

/** The chance of a ship on each cell: a shade, and a percentage. */
export function HeatMap({ size, chances, ringsBest }: HeatMapProps): ReactNode {
  const best = Math.max(...chances);
  return chances.map(
    (chance, cell) =>
      percentOf(chance) > 0 && (
        <At key={cell} side={size} cell={cell}>
          <g className={ringsBest && chance >= best * NEAR_BEST ? "naval-heat best" : "naval-heat"}>
            <rect x={-46} y={-46} width={92} height={92} rx={14} fillOpacity={0.06 + 0.8 * (chance / best) ** 2} />
            <text y={13} className={chance / best > 0.75 ? "on-hot" : undefined}>
              {percentOf(chance)}
            </text>
          </g>
        </At>
      ),
  );
}
