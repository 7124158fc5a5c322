// The highlight of the latest attack on a Naval Battle grid.

import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { centreOf } from "../../../../ui/board.tsx";
import type { Attack } from "../../rules/battle.ts";
import { Frames } from "./frames.tsx";

/** Marks the latest attack on a grid, with an arc from the aimed cell if a tornado displaced it. */
export function LastAttack({
  size,
  owner,
  attacks,
}: {
  readonly size: number;
  readonly owner: Seat;
  readonly attacks: readonly Attack[];
}): ReactNode {
  const attack = attacks.findLast(
    ({ seat, effects }) => seat !== owner || effects.some((effect) => effect.owner === owner),
  );
  if (!attack) return null;
  const effects = attack.effects.filter((effect) => effect.owner === owner);
  const from = centreOf(size, attack.aimed);
  const to = centreOf(size, attack.landed);
  return (
    <g>
      {attack.seat !== owner && attack.aimed !== attack.landed && (
        <>
          <circle className="naval-drift-start" cx={from.x} cy={from.y} r={16} />
          <path
            className="naval-drift"
            d={`M${from.x} ${from.y}Q${(from.x + to.x) / 2 + 60} ${(from.y + to.y) / 2 - 60} ${to.x} ${to.y}`}
          />
        </>
      )}
      <Frames size={size} cells={effects.map(({ cell }) => cell)} className="last" />
    </g>
  );
}
