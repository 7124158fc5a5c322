// Chain Shot's ladder.

import type { Ladder } from "../ladder.ts";
import type { ChainShot } from "./rules/index.ts";

const ladder: Ladder<ChainShot> = {
  steps: [
    {
      id: "first",
      options: { size: 6, colours: 3, clearable: true },
      seats: ["person"],
      goals: [
        { stat: "score", atLeast: 20 },
        { stat: "score", atLeast: 100 },
        { stat: "score", atLeast: 1000 },
      ],
    },
  ],
};

export default ladder;
