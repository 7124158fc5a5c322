// The campaign's waypoints, and the head start that a player gets after losing to a rival.

import type { FinishedMatch } from "../../../../ui/screens.ts";
import type { LadderProgress } from "../../../ladder.ts";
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

/** Returns the levels made easier for the player, by one step for each loss. */
export function easedLevels({ level, level2 }: Levels, losses: number): Levels {
  return { level: Math.max(1, level - losses), level2: Math.min(MAX_LEVEL, level2 + losses) };
}

export function furthestWaypoint({ reached }: LadderProgress): Waypoint {
  return RIVALS[reached] ?? "ending";
}

export function lossesTo(rival: Rival, finished: readonly Pick<FinishedMatch<Panels>, "options" | "won">[]): number {
  return finished.filter(({ options, won }) => !won && options.rival === rival).length;
}
