// The highlight of the latest attack on a Naval Battle grid.

import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { centreOf } from "../../../../ui/board.tsx";
import type { Attack } from "../../rules/battle.ts";
import { latestTurnOf } from "../turn-attacks.ts";
import { Frames } from "./frames.tsx";

/** The arc along which a tornado carried an attack. */
function Drift({ size, attack }: { readonly size: number; readonly attack: Attack }): ReactNode {
  const from = centreOf(size, attack.aimed);
  const to = centreOf(size, attack.landed);
  return (
    <>
      <circle className="naval-drift-start" cx={from.x} cy={from.y} r={16} />
      <path
        className="naval-drift"
        d={`M${from.x} ${from.y}Q${(from.x + to.x) / 2 + 60} ${(from.y + to.y) / 2 - 60} ${to.x} ${to.y}`}
      />
    </>
  );
}

/** Marks the latest attack on a grid, or every missile of the latest salvo. */
export function LastAttack({
  size,
  owner,
  attacks,
}: {
  readonly size: number;
  readonly owner: Seat;
  readonly attacks: readonly Attack[];
}): ReactNode {
  const latest = latestTurnOf(
    attacks.filter(({ seat, effects }) => seat !== owner || effects.some((effect) => effect.owner === owner)),
  );
  const cells = latest.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.owner === owner ? effect.cell : [])),
  );
  return (
    <g>
      {latest.map(
        (attack) =>
          attack.seat !== owner &&
          attack.aimed !== attack.landed && <Drift key={attack.aimed} size={size} attack={attack} />,
      )}
      <Frames size={size} cells={cells} className="last" />
    </g>
  );
}
