// The water of a grid, which moves, with a tile on each cell that has not been tried, and mist over those tiles.

import { type ReactNode, useId } from "react";
import { type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { UNIT } from "../../../../ui/board.tsx";
import { roundedRect } from "../../../../ui/paths.ts";
import { useDelayedFlag } from "../../../../ui/use-delayed-flag.ts";
import { lightTexture, mistTexture } from "./textures.ts";

interface WaterProps {
  readonly size: number;
  readonly untried: readonly Cell[];
  readonly misty: boolean | undefined;
}

export function Water({ size, untried, misty }: WaterProps): ReactNode {
  const mistId = useId();
  // The textures are computed once the grid is on screen, so that they do not delay it.
  const hasPainted = useDelayedFlag(true, 1);
  const span = size * UNIT;
  const squares = (inset: number): string =>
    untried
      .map((cell) => {
        const side = UNIT - 2 * inset;
        return roundedRect(columnOf(size, cell) * UNIT + inset, rowOf(size, cell) * UNIT + inset, side, side, 13);
      })
      .join("");
  const swell = {
    "--light": hasPainted ? `url(${lightTexture()})` : "none",
  };
  return (
    <div className="naval-water">
      <div className="naval-swell ambient" style={swell} />
      <svg viewBox={`0 0 ${span} ${span}`} aria-hidden="true">
        <path className="naval-tiles" d={squares(3)} />
        {misty && hasPainted && (
          <>
            <pattern id={mistId} width={span} height={span} patternUnits="userSpaceOnUse">
              <image href={mistTexture()} width={span} height={span} />
            </pattern>
            <path d={squares(-1)} fill={`url(#${mistId})`} />
          </>
        )}
      </svg>
    </div>
  );
}
