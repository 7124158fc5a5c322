// The highlight and the sound of the latest attack on a Naval Battle grid.

import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { At, centreOf } from "../../../ui/board.tsx";
import type { Sound } from "../../../ui/sound/synth.ts";
import type { Attack, Effect } from "../rules/battle.ts";
import { Frames } from "./sea-grid.tsx";

/** The sound of each effect, in order of priority. */
const EFFECT_SOUNDS: readonly (readonly [Effect["type"], Sound])[] = [
  ["trap", [{ wave: "triangle", hz: 600, toHz: 300, gain: 0.32, seconds: 0.59 }]],
  ["sunk", [{ wave: "noise", hz: 280, toHz: 35, gain: 0.44, seconds: 0.86 }]],
  ["hit", [{ wave: "noise", hz: 440, gain: 0.36, seconds: 0.38 }]],
  ["echo", [{ wave: "triangle", hz: 1180, gain: 0.24, seconds: 0.47 }]],
  ["search", [{ wave: "noise", hz: 960, gain: 0.2, seconds: 0.18 }]],
];
const SPLASH: Sound = [{ wave: "triangle", hz: 380, toHz: 190, gain: 0.16, seconds: 0.31 }];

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
