// Sunken Island's ladder.

import type { Ladder } from "../ladder.ts";
import type { SunkenIsland } from "./rules/index.ts";

const ladder: Ladder<SunkenIsland> = {
  steps: [
    {
      id: "first",
      options: {
        rules: "keys",
        floods: 1,
        chance: 100,
        keys: 1,
        strict: false,
        level: "novice",
        shape: "standard",
        roles: [],
      },
      seats: ["person", "expert"],
      goals: ["win", { stat: "turns", atMost: 20 }, { stat: "turns", atMost: 15 }],
    },
  ],
};

export default ladder;
