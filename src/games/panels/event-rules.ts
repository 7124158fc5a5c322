// SameGame in an event: a race for points on the same rows, or an arena of versus matches.

import type { EventRules } from "../event-rules.ts";
import type { Panels } from "./rules/index.ts";

const eventRules: EventRules<Panels> = {
  rounds: {
    race: { options: { mode: "endless", level: 2 }, minutes: 2 },
    arena: { options: { mode: "versus" }, minutes: 10 },
  },
  raceScore: ({ stacks }) => ({ score: stacks[0]?.score ?? 0, cost: 0 }),
  highlightStats: [{ stat: "bestChain" }, { stat: "bestCombo" }, { stat: "cleared" }],
};

export default eventRules;
