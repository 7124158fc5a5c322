// Estimates the team's chance of winning from a position, for the coach's review of a match.

import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { evaluate } from "./evaluate.ts";
import { createSearchContext } from "./search-context.ts";
import { applyMove } from "./search-moves.ts";
import { skillOf } from "./skills.ts";
import { bestActions } from "./turn-search.ts";

/** The coefficients of a logistic regression of the result on `featuresOf`, fitted on the expert bot's matches. */
const COEFFICIENTS = {
  cards: [2.69, -0.00429, -0.155, 0.196, -0.159, -0.121, -0.0719, -0.0664, -0.298],
  keys: [2.1, -0.0558, 1.37, 0.0983, -0.0869, -0.323, 0.273, -0.402, -0.0464, -0.523],
};

function featuresOf(position: SunkenIsland["view"]): number[] {
  const { island, active, options } = position;
  const skill = skillOf("expert", options);
  const context = createSearchContext(position, skill);
  if (!isCards(position) || !position.drawing)
    for (const move of bestActions(context, skill.depth)) applyMove(context, active, move);
  const cost = Math.max(-30, evaluate(context));
  const left = 4 - island.taken.length;
  const common = [1, cost, left, context.afloat.length, context.floodedTiles.length, island.pawns.length];
  if (isCards(position)) {
    const rises = position.treasureDeck.filter((card) => card === "rise").length;
    return [...common, position.water, position.water * left, rises];
  }
  const searches = (left * options.keys * 100) / Math.max(5, options.chance);
  return [...common, options.floods, options.floods * left, searches, options.strict ? 1 + left : 0];
}

/** The team's chance of winning, from 0 to 1, if it plays as the expert bot does. */
export function winChanceOf(position: SunkenIsland["view"]): number {
  if (position.ending) return Number(position.ending.reason === "escaped");
  const coefficients = COEFFICIENTS[position.options.rules];
  return (
    1 /
    (1 + Math.exp(-featuresOf(position).reduce((sum, feature, index) => sum + feature * (coefficients[index] ?? 0), 0)))
  );
}
