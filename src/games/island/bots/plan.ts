import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { callOf, handOf, type Position } from "../rules/cards/voyage.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS, isReadyToLeave, tileAt } from "../rules/island.ts";
import { isCards } from "../rules/views.ts";
import { bestAtWindow, bestDiscard, bestSwim } from "./answers.ts";
import { matters, type Skill, surveyOf } from "./survey.ts";
import { bestActions } from "./turn-search.ts";

/** A special card is best kept until the last flood card, unless the next could sink a tile that matters. */
function canWait(position: Position, seat: Seat): boolean {
  const { island, drawing, floodDeck } = position;
  if (island.taken.length === ELEMENTS.length) return false;
  if (drawing?.deck !== "flood") return true;
  const isAtStake = (cell: Cell): boolean => tileAt(island, cell).level === "flooded" && matters(island, cell);
  return drawing.left > 1 && !(handOf(position, seat).includes("sandbags") && floodDeck[0]?.some(isAtStake));
}

/** What a seat that is waited for should play: one answer, or its next actions, or else the end of its turn. */
export function planFor(position: SunkenIsland["view"], seat: Seat, skill: Skill): SunkenIsland["move"][] {
  if (isCards(position)) {
    const call = callOf(position).for;
    if (call === "swim") return [bestSwim(surveyOf(position, skill), position, seat)];
    if (isReadyToLeave(position.island) && handOf(position, seat).includes("helicopter")) return [{ type: "leave" }];
    if (call === "discard") return [bestDiscard(surveyOf(position, skill), position, seat)];
    if (call === "window" && canWait(position, seat)) return [{ type: "pass", window: position.draws }];
    if (call === "window") return [bestAtWindow(surveyOf(position, skill), position, seat)];
  }
  const actions = position.actionsLeft > 0 || (isCards(position) && position.spareDrying);
  const moves = actions ? bestActions(surveyOf(position, skill), skill.depth) : [];
  return moves.length > 0 ? moves : [{ type: "end" }];
}
