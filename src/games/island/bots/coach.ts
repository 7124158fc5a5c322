// The coach's analysis for a human player: a hint, and the chance of winning.

import type { Seat } from "../../../kernel/game.ts";
import { afterMove } from "../rules/cards/effects.ts";
import { pendingDecision } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import type { Intent } from "../rules/moves.ts";
import { intentOf, requestOf } from "./intent.ts";
import { planFor } from "./plan.ts";
import { skillOf } from "./skills.ts";

export { winChanceOf } from "./win-chance.ts";

type Move = SunkenIsland["move"];

/** Cuts a plan after the first move that hands the decision to someone else, such as a gift that forces a discard. */
function playablePart(position: SunkenIsland["view"], seat: Seat, moves: readonly Move[]): Move[] {
  if (!isCards(position)) return [...moves];
  let next = position;
  const last = moves.findIndex((move) => {
    if (move.type !== "search") next = afterMove(next, seat, move);
    return pendingDecision(next).for !== "action";
  });
  return moves.slice(0, last < 0 ? undefined : last + 1);
}

/**
 * Returns the expert bot's next moves for a seat, with the reason for them. The list is empty if the match is not
 * waiting for that seat.
 */
export function hintFor(position: SunkenIsland["view"], seat: Seat): { moves: Move[]; reason: Intent } {
  const waited = isCards(position) ? pendingDecision(position).seats : [position.active];
  if (position.ending || !waited.includes(seat)) return { moves: [], reason: { aim: "wait" } };
  const skill = skillOf("expert", position.options);
  const moves = planFor(position, seat, skill);
  const request = moves[0]?.type === "end" ? requestOf(position, seat, skill) : undefined;
  return { moves: playablePart(position, seat, moves), reason: request ?? intentOf(position, seat, moves, skill) };
}
