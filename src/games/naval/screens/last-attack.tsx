// The highlight and the sound of the latest attack on a Naval Battle grid.

import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { At, centreOf } from "../../../ui/board.tsx";
import type { Sound } from "../../../ui/sound.ts";
import type { Attack, Effect } from "../rules/battle.ts";
import { Frames } from "./sea-grid.tsx";

/** The sound of each effect, in order of priority. */
const EFFECT_SOUNDS: readonly (readonly [Effect["type"], Sound])[] = [
  ["trap", [0.8, 0.05, 600, 0.05, 0.2, 0.3, 2, 1, -6, 0, 0, 0, 0, 0, 12]],
  ["sunk", [1.1, 0.1, 70, 0.02, 0.2, 0.6, 4, 1.5, -0.5, 0, 0, 0, 0, 1.2, 0, 0.3]],
  ["hit", [0.9, 0.1, 110, 0.01, 0.05, 0.28, 4, 1.5, 0, 0, 0, 0, 0, 1, 0, 0.2]],
  ["echo", [0.6, 0, 1180, 0.005, 0.02, 0.4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.2]],
  ["search", [0.5, 0.1, 240, 0.01, 0.03, 0.1, 4, 1, 0, 0, 0, 0, 0, 6]],
];
const SPLASH: Sound = [0.4, 0.1, 380, 0.02, 0.03, 0.22, 0, 1, -7, 0, 0, 0, 0, 3];

export function soundOf({ effects }: Attack): Sound {
  return EFFECT_SOUNDS.find(([type]) => effects.some((effect) => effect.type === type))?.[1] ?? SPLASH;
}

const RIPPLE_COLOURS: Partial<Record<Effect["type"], string>> = {
  hit: "#f2801a",
  sunk: "#d7382d",
  trap: "#b0356a",
  echo: "#22a37a",
};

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
    <g key={`${attack.seat}/${attack.turn}`}>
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
      {effects.map(({ cell, type }) => (
        <At key={cell} side={size} cell={cell}>
          <circle className="naval-ripple" r={50} stroke={RIPPLE_COLOURS[type] ?? "#5f9bd0"} />
        </At>
      ))}
    </g>
  );
}
