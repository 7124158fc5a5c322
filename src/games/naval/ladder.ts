// Naval Battle's ladder.

import type { Ladder } from "../ladder.ts";
import type { Naval } from "./rules/index.ts";

const ladder: Ladder<Naval> = {
  steps: [
    {
      id: "first",
      options: {
        mode: "battle",
        size: 6,
        island: false,
        carrier: 0,
        cruiser: 1,
        destroyer: 1,
        submarine: 0,
        torpedoBoat: 1,
        bomb: 0,
        sonar: 0,
        blackHole: 0,
        tornado: 0,
      },
      seats: ["person", "easy"],
      goals: ["win", { stat: "shots", atMost: 20 }, { stat: "shots", atMost: 15 }],
    },
  ],
};

export default ladder;
