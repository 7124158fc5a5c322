// The glass case that holds a board of Chain Shot's gems. The night shows through it as it empties.

import "./gem-case.css";
import type { ReactNode } from "react";
import { UNIT } from "../../../../ui/board.tsx";
import { roundedRect } from "../../../../ui/paths.ts";
import type { Spot } from "../../rules/position.ts";
import type { ChainShotState } from "../../rules/state.ts";
import { Gems } from "./gems.tsx";

interface GemCaseProps {
  readonly state: Pick<ChainShotState, "position" | "width" | "height" | "moves">;
  /** A group to light from behind. */
  readonly highlighted?: readonly Spot[];
  /** Changes when the board jumps to another position, which is not animated. */
  readonly jumps?: number;
  /** A `Board` to lay over the gems, if they take input. */
  readonly children?: ReactNode;
}

/** Shows a board's gems in their case, at the largest size that fits the parent element. */
export function GemCase({ state, highlighted = [], jumps, children }: GemCaseProps): ReactNode {
  const { position, width, height, moves } = state;
  const size = { "--columns": width, "--rows": height };
  const light = highlighted.map(({ row, column }) =>
    roundedRect(column * UNIT + 8, (height - 1 - row) * UNIT + 8, UNIT - 16, UNIT - 16, 6),
  );
  return (
    <div className="chainshot-case-area">
      <div className="chainshot-case" style={size}>
        <svg className="chainshot-light" viewBox={`0 0 ${width * UNIT} ${height * UNIT}`} aria-hidden="true">
          <path d={light.join("")} />
          <path d={light.join("")} />
        </svg>
        <Gems key={jumps} position={position} turn={moves.length} />
        {children}
      </div>
    </div>
  );
}

/** A board for display only, which takes no input. */
export function StaticBoard({ label, ...board }: GemCaseProps & { readonly label: string }): ReactNode {
  const { width, height } = board.state;
  return (
    <div className="chainshot-picture" role="img" aria-label={label} style={{ aspectRatio: width / height }}>
      <GemCase {...board} />
    </div>
  );
}
