// Naval Battle in an event: a race to sink one hidden fleet, or an arena of short battles.

import type { EventRules } from "../event-rules.ts";
import { MISSILES_ONLY } from "./modes.ts";
import type { Naval } from "./rules/index.ts";
import { stats } from "./rules/stats.ts";

const eventRules: EventRules<Naval> = {
  rounds: {
    race: { options: { mode: "practice", size: 8 }, minutes: 3 },
    arena: { options: { mode: "battle", size: 8, again: true, ...MISSILES_ONLY }, minutes: 15 },
  },
  preset: ["arena"],
  raceScore(battle) {
    const { hits, shots } = stats(battle);
    return { score: hits?.[0] ?? 0, cost: shots?.[0] ?? 0 };
  },
  highlightStats: [
    { stat: "shots", winnersOnly: true, lowerIsBetter: true },
    { stat: "accuracy", winnersOnly: true },
  ],
};

export default eventRules;
