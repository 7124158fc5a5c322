// A hook for a team-mate's request that a player at this screen play a special card.

import { useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import type { Cards } from "../../rules/cards/index.ts";
import { type Move, refuseMove } from "../../rules/cards/moves.ts";
import type { SaidEvent } from "../../rules/events.ts";
import { turnsOf } from "../turns.ts";

export interface Request {
  readonly said: SaidEvent;
  readonly seat: Seat;
  readonly move: Move;
  decline(): void;
}

function moveAskedBy({ aim, cell, seat, seats }: SaidEvent): Move | undefined {
  if (aim === "ask-leave") return { type: "leave" };
  if (cell === undefined) return undefined;
  if (aim === "ask-sandbags") return { type: "sandbags", cell };
  return aim === "ask-helicopter" ? { type: "helicopter", seats: seats ?? [seat], cell } : undefined;
}

/**
 * Returns the current request, if any. A request lasts for the turn, and once declined is not shown again in that turn.
 */
export function useRequest(client: MatchClient<Cards>): Request | undefined {
  const [declined, setDeclined] = useState<readonly string[]>([]);
  const turns = turnsOf(client);
  const said = turns
    .at(-1)
    ?.events.filter((event) => event.type === "said")
    .findLast(({ aim, to }) => aim.startsWith("ask-") && to !== undefined && client.mySeats.includes(to));
  const move = said && moveAskedBy(said);
  if (!said || !move || said.to === undefined || client.result || refuseMove(client.view, said.to, move))
    return undefined;
  // A card is best kept until the treasures are drawn, since one may be a Waters Rise.
  if (said.seat !== client.view.active || (move.type !== "leave" && client.view.drawing?.deck !== "flood"))
    return undefined;
  const name = [turns.length, said.aim, said.cell].join();
  if (declined.includes(name)) return undefined;
  return { said, seat: said.to, move, decline: () => setDeclined([...declined, name]) };
}
