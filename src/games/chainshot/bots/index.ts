// Chain Shot's bots. Easy and medium follow a rule of thumb, and expert runs the solver.

import type { BotMaker, Bots } from "../../../kernel/bot.ts";
import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import type { ChainShot } from "../rules/index.ts";
import { countColours, groupsOf, type Position, type Spot, tileAt } from "../rules/position.ts";
import { keyOf, type Plan, planOf } from "./plan.ts";
import { inSteps, solve } from "./solver.ts";

export const PAUSE_MS = 600;
/** The expert's search budget, which comes to about a second on a standard board. */
const STEPS_PER_TILE = 650;

/** A bot that plans some moves at a time, and plays them out. */
function planner(plan: (position: Position, chance: Chance) => readonly Spot[]): BotMaker<ChainShot> {
  return {
    create({ chance }) {
      let planned: Plan = new Map();
      return {
        decide({ position }) {
          if (!planned.get(keyOf(position))) planned = planOf(position, plan(position, chance));
          return { move: must(planned.get(keyOf(position))), afterMs: PAUSE_MS };
        },
      };
    },
  };
}

/** Takes the biggest group in sight. */
const easy = planner((position, chance) => {
  const [biggest] = chance.shuffle(groupsOf(position)).sort((a, b) => b.length - a.length);
  return must(biggest).slice(0, 1);
});

/** Keeps the commonest colour for last, and clears the rest from the top down. */
const medium = planner((position, chance) => {
  const counts = countColours(position);
  const saved = counts.indexOf(Math.max(...counts));
  const urgency = ([lowest]: readonly Spot[]): number =>
    tileAt(position, must(lowest))?.colour === saved ? -1 : must(lowest).row;
  const [first] = chance.shuffle(groupsOf(position)).sort((a, b) => urgency(b) - urgency(a));
  return must(first).slice(0, 1);
});

const expert = planner(
  (position, chance) => solve(position, chance, inSteps(STEPS_PER_TILE * position.flat().length)).moves,
);

const bots: Bots<ChainShot> = { easy, medium, expert };

export default bots;
