// Lets an online player point at a tile, and shows where a team-mate is pointing.

import { type ReactNode, useState } from "react";
import type { Cell } from "../../../kernel/grid.ts";
import { At } from "../../../ui/board.tsx";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { SIDE } from "../rules/island.ts";
import { Pawn } from "./art/pieces.tsx";

export interface Pointing {
  /** Whether picking a tile points at it. This is on when the player asks for it, and always during another's turn. */
  readonly on: boolean;
  toggle(): void;
  at(cell: Cell): void;
}

/** Returns undefined when there is no other screen to point for. */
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
export function PointerBadge({ seat, cell }: NonNullable<MatchClientState["pointed"]>): ReactNode {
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
