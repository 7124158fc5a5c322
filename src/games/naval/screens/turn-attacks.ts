// Picks among the attacks of a turn, of which a salvo has several.

import type { Attack, Effect } from "../rules/battle.ts";

/** From the most notable effect. */
const NOTABLE: readonly Effect["type"][] = ["trap", "sunk", "hit"];

export function latestTurnOf(attacks: readonly Attack[]): Attack[] {
  const last = attacks.at(-1);
  return attacks.filter(({ seat, turn }) => seat === last?.seat && turn === last.turn);
}

/** The attack that stands for a whole turn, in its sound and in a bot's remark. */
export function mostNotable(attacks: readonly Attack[]): Attack | undefined {
  const firstWith = (type: Effect["type"]): Attack | undefined =>
    attacks.find(({ effects }) => effects.some((effect) => effect.type === type));
  return NOTABLE.map(firstWith).find(Boolean) ?? attacks[0];
}
