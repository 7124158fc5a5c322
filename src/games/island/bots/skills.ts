import type { BotLevel } from "../../../kernel/bot.ts";
import { ACTIONS_PER_TURN } from "../rules/island.ts";
import type { Options } from "../rules/options.ts";
import { costOf, evaluateWith, networkOf } from "./learned-evaluation.ts";
import networkWeights from "./network-weights.json" with { type: "json" };
import type { Skill } from "./search-context.ts";
import { CARDS_WEIGHTS, KEYS_WEIGHTS } from "./weights.ts";

export const expertNetwork = networkOf(networkWeights);

/** Returns the search settings of a bot level: its evaluation, its depth, and whether it counts cards. */
export function skillOf(level: BotLevel, { rules }: Options): Skill {
  const weights = rules === "cards" ? CARDS_WEIGHTS : KEYS_WEIGHTS;
  const depth = { easy: 1, medium: 2, expert: ACTIONS_PER_TURN }[level];
  const skill = { weights, depth, countsCards: level === "expert" };
  if (level !== "expert" || rules !== "cards") return skill;
  return { ...skill, refine: (context) => costOf(evaluateWith(expertNetwork, context)) };
}
