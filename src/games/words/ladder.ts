// Hidden Words's ladder.

import type { Ladder } from "../ladder.ts";
import type { Words } from "./rules/index.ts";

const ladder: Ladder<Words> = {
  steps: [
    {
      id: "first",
      options: {
        mode: "solo",
        turns: 6,
        rounds: 1,
        seconds: 60,
        timed: true,
        cancel: false,
        points: "original",
        size: 4,
        minLength: 3,
        rich: true,
      },
      seats: ["person"],
      goals: [
        { stat: "points", atLeast: 8 },
        { stat: "points", atLeast: 20 },
        { stat: "points", atLeast: 35 },
      ],
    },
  ],
  freeOptions: ["language"],
};

export default ladder;
