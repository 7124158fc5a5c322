// Chain Shot's ladder: bigger boards and more colours, with a score to reach on each.

import type { Goal, Ladder, LadderStep } from "../ladder.ts";
import type { ChainShot } from "./rules/index.ts";
import type { Options } from "./rules/options.ts";

type Step = LadderStep<ChainShot>;

const score = (atLeast: number): Goal => ({ stat: "score", atLeast });

function step(
  id: string,
  size: Options["size"],
  colours: Options["colours"],
  goals: Step["goals"],
  clearable = true,
): Step {
  return { id, options: { size, colours, clearable }, seats: ["person"], goals };
}

const ladder: Ladder<ChainShot> = {
  steps: [
    { ...step("firstGems", 8, 3, [score(25), score(150), score(1000)]), lesson: "lesson" },
    step("cleanSweep", 6, 3, [score(20), score(100), score(1000)]),
    step("saveAColour", 10, 3, [score(250), score(700), score(1500)]),
    step("fourColours", 8, 4, [score(30), score(100), score(1000)]),
    step("randomDeal", 10, 4, [score(250), score(450), score(1200)], false),
    step("hugeGroup", 12, 3, [score(1100), score(1900), score(3000)]),
    step("patience", 12, 4, [score(400), score(750), score(1800)]),
    step("fiveColours", 8, 5, [score(40), score(120), score(1000)]),
    step("planAhead", 10, 5, [score(100), score(250), score(1100)]),
    step("fullSize", 15, 4, [score(1600), score(2600), score(3800)]),
    step("scatteredGems", 12, 5, [score(230), score(500), score(1400)]),
    step("master", 15, 5, [score(700), score(1400), score(2400)]),
  ],
};

export default ladder;
