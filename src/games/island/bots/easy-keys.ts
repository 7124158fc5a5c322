// The easy bot for the Keys rules: tries every sequence of actions in one turn, and keeps the best.

import { missingArtefacts } from "../rules/island.ts";
import { afterAction, legalActions, type Move } from "../rules/keys/actions.ts";
import { type Position, withKeys } from "../rules/keys/state.ts";
import { type Distance, distancesOn } from "./distances.ts";
import { evaluateKeys } from "./evaluate-keys.ts";
import { isStalemate } from "./stalemate.ts";

/** A small cost per action, so that the bot takes no useless action. */
const ACTION_COST = 0.01;

interface Plan {
  readonly moves: readonly Move[];
  readonly cost: number;
}

/** How much a search for keys lowers the evaluated cost, on average. */
function searchGain(position: Position, distance: Distance): number {
  const now = evaluateKeys(position, distance);
  const gains = missingArtefacts(position.island).map(
    (element) => now - evaluateKeys(withKeys(position, position.active, element, 1), distance),
  );
  return (position.options.chance / 100) * gains.reduce((mean, gain) => mean + gain / gains.length, 0);
}

/** Tries every way to spend the turn. Searches come first, since what they find may change the plan. */
function bestPlan(position: Position, distance: Distance, gain: number): Plan {
  let best: Plan = { moves: [], cost: evaluateKeys(position, distance) };
  if (position.actionsLeft === 0) return best;
  for (const action of legalActions(position)) {
    if (action.type === "dry" && isStalemate(position)) continue;
    const searching = action.type === "search";
    if (searching && gain === 0) continue;
    const rest = bestPlan(afterAction(position, action), distance, searching ? gain : 0);
    const total = rest.cost + ACTION_COST - (searching ? gain : 0);
    if (total < best.cost) best = { moves: [action, ...rest.moves], cost: total };
  }
  return best;
}

/** Returns the moves of the whole turn. The bot looks no further ahead. */
export function planEasyKeysTurn(position: Position): readonly Move[] {
  const distance = distancesOn(position.island);
  return [...bestPlan(position, distance, searchGain(position, distance)).moves, { type: "end" }];
}
