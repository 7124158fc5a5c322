// Chain Shot in an event: a race for points on one board that can be cleared.

import type { EventRules } from "../event-rules.ts";
import type { ChainShot } from "./rules/index.ts";

const eventRules: EventRules<ChainShot> = {
  rounds: { race: { options: { size: 10, colours: 4, clearable: true }, minutes: 3 } },
  raceScore: ({ score }) => ({ score, cost: 0 }),
  highlightStats: [{ stat: "biggest" }, { stat: "moves", winnersOnly: true, lowerIsBetter: true }],
};

export default eventRules;
