// Chain Shot in an event: a race for points on one board that can be cleared.

import type { EventRules } from "../event-rules.ts";
import type { ChainShot } from "./rules/index.ts";
import { countColours, endPoints } from "./rules/position.ts";

const eventRules: EventRules<ChainShot> = {
  rounds: { race: { options: { size: 10, colours: 4, clearable: true }, minutes: 3 } },
  // The penalty for the gems left over does not count, or it would pay to stop before the last move.
  raceScore: ({ score, over, position }) => ({
    score: over ? score - Math.min(0, endPoints(countColours(position))) : score,
    cost: 0,
  }),
  highlightStats: [{ stat: "biggest" }, { stat: "moves", winnersOnly: true, lowerIsBetter: true }],
};

export default eventRules;
