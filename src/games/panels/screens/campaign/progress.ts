// The campaign's waypoints and each rival's difficulty, and the player's progress, which comes from their saved
// matches.

import type { BotLevel } from "../../../../kernel/bot.ts";
import type { FinishedMatch } from "../../../../ui/screens.ts";
import { MAX_LEVEL } from "../../rules/engine/levels.ts";
import type { Panels } from "../../rules/index.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";

export const WAYPOINTS = ["lesson", ...RIVALS, "ending"] as const;
export type Waypoint = (typeof WAYPOINTS)[number];

/** The person's level and the rival's. A higher one rises faster and forgives less. */
export interface Levels {
  readonly level: number;
  readonly level2: number;
}

export const RIVAL_SETTINGS: Readonly<Record<Rival, Levels & { readonly bot: BotLevel }>> = {
  pip: { bot: "easy", level: 1, level2: 7 },
  moss: { bot: "easy", level: 2, level2: 7 },
  brisa: { bot: "easy", level: 3, level2: 6 },
  tock: { bot: "medium", level: 3, level2: 8 },
  ember: { bot: "medium", level: 3, level2: 8 },
  nacre: { bot: "medium", level: 3, level2: 8 },
  gale: { bot: "expert", level: 3, level2: 9 },
  umbra: { bot: "expert", level: 3, level2: 9 },
};

/** Returns the levels made easier for the player, by one step for each loss. */
export function easedLevels({ level, level2 }: Levels, losses: number): Levels {
  return { level: Math.max(1, level - losses), level2: Math.min(MAX_LEVEL, level2 + losses) };
}

type Results = readonly Pick<FinishedMatch<Panels>, "options" | "won">[];

/** Returns the furthest waypoint that is open. The furthest win decides, so deleting earlier matches locks nothing. */
export function furthestWaypoint(finished: Results): Waypoint {
  const beaten = RIVALS.findLastIndex((rival) => finished.some(({ options, won }) => won && options.rival === rival));
  return RIVALS[beaten + 1] ?? "ending";
}

export function lossesTo(rival: Rival, finished: Results): number {
  return finished.filter(({ options, won }) => !won && options.rival === rival).length;
}
