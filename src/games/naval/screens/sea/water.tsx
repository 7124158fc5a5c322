// The water of a grid, which moves, with a tile on each cell that has not been tried, and mist over those tiles.

import { type ReactNode, useId } from "react";
import { type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { UNIT } from "../../../../ui/board.tsx";
import { roundedRect } from "../../../../ui/paths.ts";
import { useTexture } from "./textures.ts";

interface WaterProps {
  readonly size: number;
  readonly untried: readonly Cell[];
  readonly misty: boolean | undefined;
}

export function Water({ size, untried, misty }: WaterProps): ReactNode {
  const mistId = useId();
  const light = useTexture("light");
  const mist = useTexture("mist");
  const span = size * UNIT;
  const squares = (inset: number): string =>
    untried
      .map((cell) => {
        const side = UNIT - 2 * inset;
        return roundedRect(columnOf(size, cell) * UNIT + inset, rowOf(size, cell) * UNIT + inset, side, side, 13);
      })
      .join("");
  const swell = {
    "--light": light ? `url(${light})` : "none",
  };
  return (
    <div className="naval-water">
      <div className="naval-swell ambient" style={swell} />
      <svg viewBox={`0 0 ${span} ${span}`} aria-hidden="true">
        <path className="naval-tiles" d={squares(3)} />
        {misty && mist && (
          <>
            <pattern id={mistId} width={span} height={span} patternUnits="userSpaceOnUse">
              <image href={mist} width={span} height={span} />
            </pattern>
            <path d={squares(-1)} fill={`url(#${mistId})`} />
          </>
        )}
      </svg>
    </div>
  );
}
