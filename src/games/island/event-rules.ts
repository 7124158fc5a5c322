// Sunken Island in an event: each player leads two explorers on the same island.

import type { EventRules } from "../event-rules.ts";
import type { SunkenIsland } from "./rules/index.ts";

const eventRules: EventRules<SunkenIsland> = {
  rounds: { race: { options: { rules: "keys", floods: 2 }, minutes: 6 } },
  // An artefact scores one, and so does the escape. Turns count only then, or it would pay to stop playing.
  raceScore({ position: { island, ending, turn } }) {
    const hasEscaped = ending?.reason === "escaped";
    return { score: island.taken.length + Number(hasEscaped), cost: hasEscaped ? turn : 0 };
  },
  highlightStats: [{ stat: "artefacts" }, { stat: "dried" }],
};

export default eventRules;
