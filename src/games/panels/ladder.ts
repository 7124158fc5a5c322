// SameGame's ladder, which is its campaign: one step for each rival.

import type { BotLevel } from "../../kernel/bot.ts";
import type { Ladder, LadderStep } from "../ladder.ts";
import type { Panels } from "./rules/index.ts";
import { RIVALS, type Rival } from "./rules/rivals.ts";

interface RivalSettings {
  readonly bot: BotLevel;
  /** The player's level. A higher one rises faster and forgives less. */
  readonly level: number;
  /** The rival's level. */
  readonly level2: number;
  /** The chain that a win needs for its second star. */
  readonly chain: number;
  /** The time within which it must come for the third. */
  readonly seconds: number;
}

export const RIVAL_SETTINGS: Readonly<Record<Rival, RivalSettings>> = {
  pip: { bot: "easy", level: 1, level2: 5, chain: 2, seconds: 70 },
  moss: { bot: "easy", level: 2, level2: 7, chain: 2, seconds: 90 },
  brisa: { bot: "easy", level: 3, level2: 6, chain: 2, seconds: 60 },
  tock: { bot: "medium", level: 3, level2: 8, chain: 3, seconds: 90 },
  ember: { bot: "medium", level: 3, level2: 8, chain: 3, seconds: 90 },
  nacre: { bot: "medium", level: 3, level2: 8, chain: 3, seconds: 90 },
  gale: { bot: "expert", level: 3, level2: 9, chain: 4, seconds: 120 },
  umbra: { bot: "expert", level: 3, level2: 9, chain: 4, seconds: 120 },
};

function stepAgainst(rival: Rival, index: number): LadderStep<Panels> {
  const { bot, level, level2, chain, seconds } = RIVAL_SETTINGS[rival];
  return {
    id: rival,
    options: { rival, bestOf: 1, level, level2 },
    seats: ["person", bot],
    goals: ["win", { stat: "bestChain", atLeast: chain }, { stat: "seconds", atMost: seconds }],
    lesson: index === 0 ? "lesson" : undefined,
    acceptsOptions: (options) => options.rival === rival,
  };
}

const ladder: Ladder<Panels> = { page: "story", countsFiles: true, steps: RIVALS.map(stepAgainst) };

export default ladder;
