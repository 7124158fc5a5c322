import type { Seat } from "../../../kernel/game.ts";
import { callOf, handOf } from "../rules/cards/voyage.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS, isReadyToLeave } from "../rules/island.ts";
import { isCards } from "../rules/views.ts";
import { bestAtWindow, bestDiscard, bestSwim } from "./answers.ts";
import { type Skill, surveyOf } from "./survey.ts";
import { bestActions } from "./turn-search.ts";

/** What a seat that is waited for should play: one answer, or its next actions, or else the end of its turn. */
export function planFor(position: SunkenIsland["view"], seat: Seat, skill: Skill): SunkenIsland["move"][] {
  if (isCards(position)) {
    const call = callOf(position).for;
    if (call === "swim") return [bestSwim(surveyOf(position, skill), position, seat)];
    if (isReadyToLeave(position.island) && handOf(position, seat).includes("helicopter")) return [{ type: "leave" }];
    if (call === "discard") return [bestDiscard(surveyOf(position, skill), position, seat)];
    if (call === "window") {
      // Until the floods, a special card loses nothing by waiting, unless it wins the match.
      const canWait = position.drawing?.deck === "treasure" && position.island.taken.length < ELEMENTS.length;
      return [
        canWait ? { type: "pass", window: position.draws } : bestAtWindow(surveyOf(position, skill), position, seat),
      ];
    }
  }
  const actions = position.actionsLeft > 0 || (isCards(position) && position.spareDrying);
  const moves = actions ? bestActions(surveyOf(position, skill), skill.depth) : [];
  return moves.length > 0 ? moves : [{ type: "end" }];
}
