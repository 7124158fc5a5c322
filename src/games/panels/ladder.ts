// SameGame's ladder, which is its campaign: one step for each rival.

import type { BotLevel } from "../../kernel/bot.ts";
import type { Ladder, LadderStep } from "../ladder.ts";
import type { Panels } from "./rules/index.ts";
import type { Rival } from "./rules/rivals.ts";

/** `level` is the player's and `level2` the rival's. A higher one rises faster and forgives less. */
function against(rival: Rival, bot: BotLevel, level: number, level2: number, seconds: number): LadderStep<Panels> {
  return {
    id: rival,
    options: { rival, bestOf: 1, level, level2 },
    seats: ["person", bot],
    goals: ["win", { stat: "bestChain", atLeast: 2 }, { stat: "seconds", atMost: seconds }],
    isEased: (options) => options.rival === rival,
  };
}

const ladder: Ladder<Panels> = {
  page: "story",
  steps: [
    against("pip", "easy", 1, 7, 90),
    against("moss", "easy", 2, 7, 90),
    against("brisa", "easy", 3, 6, 90),
    against("tock", "medium", 3, 8, 90),
    against("ember", "medium", 3, 8, 90),
    against("nacre", "medium", 3, 8, 90),
    against("gale", "expert", 3, 9, 90),
    against("umbra", "expert", 3, 9, 90),
  ],
};

export default ladder;
