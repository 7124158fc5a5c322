// Estimates the team's chance of winning from a position, for the coach's review of a match.

import { pendingDecision } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { ELEMENTS } from "../rules/island.ts";
import { evaluate } from "./evaluate.ts";
import { chanceAt, evaluateWith } from "./learned-evaluation.ts";
import { createSearchContext, type SearchContext } from "./search-context.ts";
import { applyMove } from "./search-moves.ts";
import { expertNetwork, skillOf } from "./skills.ts";
import { bestActions } from "./turn-search.ts";
import coefficients from "./win-chance-coefficients.json" with { type: "json" };

/** A won position's log-odds are infinite, and the regression needs a finite term. */
const SURE_LOG_ODDS = 8;

/** The position once the expert has played the actions that are due, if any are. */
function afterBestActions(position: SunkenIsland["view"]): SearchContext {
  const skill = skillOf("expert", position.options);
  const context = createSearchContext(position, skill);
  if (!isCards(position) || pendingDecision(position).for === "action")
    for (const move of bestActions(context, skill.depth)) applyMove(context, position.active, move);
  return context;
}

/** The terms of the logistic regression that gives the chance. `testing/fit-win-chance.ts` fits their coefficients. */
export function termsOf(position: SunkenIsland["view"]): number[] {
  const { island, options } = position;
  const context = afterBestActions(position);
  const left = ELEMENTS.length - island.taken.length;
  // The network learned mostly to compare positions, and on its own it is too pessimistic.
  if (isCards(position)) return [1, Math.min(SURE_LOG_ODDS, evaluateWith(expertNetwork, context).logOdds), left];
  const cost = Math.max(-30, evaluate(context));
  const searches = (left * options.keys * 100) / Math.max(5, options.chance);
  return [
    ...[1, cost, left, context.afloat.length, context.floodedTiles.length, island.pawns.length],
    ...[options.floods, options.floods * left, searches, options.strict ? 1 + left : 0],
  ];
}

/** The team's chance of winning, from 0 to 1, if it plays as the expert bot does. */
export function winChanceOf(position: SunkenIsland["view"]): number {
  if (position.ending) return Number(position.ending.reason === "escaped");
  const fitted = coefficients[position.options.rules];
  return chanceAt(termsOf(position).reduce((sum, term, index) => sum + term * (fitted[index] ?? 0), 0));
}
