import { type ReactNode, useState } from "react";
import type { Cell } from "../../../kernel/grid.ts";
import { At } from "../../../ui/board.tsx";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { SIDE } from "../rules/island.ts";
import { Pawn } from "./art.tsx";

export interface Pointing {
  /** Picking a tile points at it: on request, and always during another's turn. */
  readonly on: boolean;
  toggle(): void;
  at(cell: Cell): void;
}

/** Nothing at a table where there is nobody to point for. */
export function usePointing({ point, acting }: Pick<MatchClientState, "point" | "acting">): Pointing | undefined {
  const [asked, setAsked] = useState(false);
  if (asked && acting === undefined) setAsked(false);
  return (
    point && {
      on: asked || acting === undefined,
      toggle: () => setAsked(!asked),
      at(cell) {
        setAsked(false);
        point(cell);
      },
    }
  );
}

/** A ring on the tile, with the pawn of whoever points. */
export function PointerMark({ seat, cell }: NonNullable<MatchClientState["pointed"]>): ReactNode {
  return (
    <At side={SIDE} cell={cell}>
      <g key={`${seat}/${cell}`} className="island-pointer pop">
        <circle r={44} />
        <circle cx={-30} cy={-30} r={19} className="island-pointer-badge" />
        <g transform="translate(-30 -30) scale(0.3)">
          <Pawn seat={seat} />
        </g>
      </g>
    </At>
  );
}
