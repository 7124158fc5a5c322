// Chooses a bot's next moves, by passing the pending decision to the turn search or to the matching response.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { handOf, type Position, pendingDecision } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { ELEMENTS, isReadyToLeave, tileAt } from "../rules/island.ts";
import { bestAtWindow, bestDiscard, bestSwim } from "./responses.ts";
import { createSearchContext, isVital, type Skill } from "./search-context.ts";
import { bestActions } from "./turn-search.ts";

/**
 * Whether a seat can pass without searching. A special card is best kept until the last flood card, unless the next
 * card could sink a vital tile.
 */
function canWait(position: Position, seat: Seat): boolean {
  const { island, drawing, floodDeck } = position;
  if (island.taken.length === ELEMENTS.length) return false;
  if (drawing?.deck !== "flood") return true;
  const isVitalAndFlooded = (cell: Cell): boolean => tileAt(island, cell).level === "flooded" && isVital(island, cell);
  return drawing.left > 1 && !(handOf(position, seat).includes("sandbags") && floodDeck[0]?.some(isVitalAndFlooded));
}

/**
 * Returns the moves for a seat that the match is waiting for: one response, or its next actions, or the end of its
 * turn.
 */
export function planFor(position: SunkenIsland["view"], seat: Seat, skill: Skill): SunkenIsland["move"][] {
  if (isCards(position)) {
    const pending = pendingDecision(position).for;
    if (pending === "swim") return [bestSwim(createSearchContext(position, skill), position, seat)];
    if (isReadyToLeave(position.island) && handOf(position, seat).includes("helicopter")) return [{ type: "leave" }];
    if (pending === "discard") return [bestDiscard(createSearchContext(position, skill), position, seat)];
    if (pending === "window" && canWait(position, seat)) return [{ type: "pass", window: position.draws }];
    if (pending === "window") return [bestAtWindow(createSearchContext(position, skill), position, seat)];
  }
  const actions = position.actionsLeft > 0 || (isCards(position) && position.spareDrying);
  const moves = actions ? bestActions(createSearchContext(position, skill), skill.depth) : [];
  return moves.length > 0 ? moves : [{ type: "end" }];
}
