// The water of a grid, which moves, with a tile on each cell that has not been tried, and mist over those tiles.

import { type CSSProperties, type ReactNode, useEffect, useId, useState } from "react";
import { type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { UNIT } from "../../../../ui/board.tsx";
import { roundedRect } from "../../../../ui/paths.ts";
import { lightTexture, mistTexture } from "./textures.ts";

interface WaterProps {
  readonly size: number;
  readonly untried: readonly Cell[];
  readonly misty: boolean | undefined;
}

/** The textures are computed once the grid is on screen, so that they do not delay it. */
function useHasPainted(): boolean {
  const [hasPainted, setHasPainted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPainted(true));
    return () => clearTimeout(timer);
  }, []);
  return hasPainted;
}

export function Water({ size, untried, misty }: WaterProps): ReactNode {
  const mistId = useId();
  const hasPainted = useHasPainted();
  const span = size * UNIT;
  const squares = (inset: number): string =>
    untried
      .map((cell) => {
        const side = UNIT - 2 * inset;
        return roundedRect(columnOf(size, cell) * UNIT + inset, rowOf(size, cell) * UNIT + inset, side, side, 13);
      })
      .join("");
  const swell: CSSProperties & Record<"--light", string> = {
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
