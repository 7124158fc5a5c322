// What each move of the Cards rules does to the position, and the events that report it.

import type { Seat } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import type { IslandEvent } from "../events.ts";
import { endingAt } from "../flooding.ts";
import { artefactAt, heliportOf, pawnOf, tileRefAt, withLevel, withPawn } from "../island.ts";
import { CARDS_PER_ARTEFACT, type Card, TREASURES_PER_TURN } from "./decks.ts";
import type { Move } from "./moves.ts";
import { discard, type Position, roleOf, withCard, withoutCards } from "./state.ts";

/** Returns the position after a legal move, before any card is drawn. */
export function afterMove(position: Position, seat: Seat, move: Move): Position {
  const { island, actionsLeft, spareDrying } = position;
  const acted = { ...position, actionsLeft: actionsLeft - 1, spareDrying: false };
  switch (move.type) {
    case "move":
    case "fly":
      return { ...acted, island: withPawn(island, seat, move.cell), flown: position.flown || move.type === "fly" };
    case "lead":
      return { ...acted, island: withPawn(island, move.who, move.cell) };
    case "dry": {
      const dried = { ...acted, island: withLevel(island, move.cell, "dry") };
      return spareDrying ? { ...dried, actionsLeft } : { ...dried, spareDrying: roleOf(position, seat) === "engineer" };
    }
    case "give":
      return withCard(withoutCards(acted, seat, move.element), move.to, move.element);
    case "take": {
      const artefact = must(artefactAt(island, pawnOf(island, seat)));
      const paid = discard(acted, seat, ...Array<Card>(CARDS_PER_ARTEFACT).fill(artefact));
      return { ...paid, island: { ...island, taken: [...island.taken, artefact] } };
    }
    case "end":
      return { ...acted, actionsLeft: 0, drawing: { deck: "treasure", left: TREASURES_PER_TURN } };
    case "swim":
      return { ...position, island: withPawn(island, seat, move.cell) };
    case "discard":
      return discard(position, seat, move.card);
    case "sandbags":
      return { ...discard(position, seat, "sandbags"), island: withLevel(island, move.cell, "dry") };
    case "helicopter":
      return {
        ...discard(position, seat, "helicopter"),
        island: move.seats.reduce((next, passenger) => withPawn(next, passenger, move.cell), island),
      };
    case "leave":
      return { ...discard(position, seat, "helicopter"), ending: endingAt(island, heliportOf(island), "escaped") };
    case "pass":
      return { ...position, passed: [...position.passed, seat] };
  }
}

const EVENT_OF = { fly: "flew", swim: "swam", sandbags: "sandbagged" } as const;

export function eventsOfMove({ island }: Position, seat: Seat, move: Move): IslandEvent[] {
  const cell = pawnOf(island, seat);
  switch (move.type) {
    case "end":
    case "pass":
      return [];
    case "move":
    case "dry":
      return [{ type: move.type === "move" ? "moved" : "dried", seat, ...tileRefAt(island, move.cell) }];
    case "lead":
      return [{ type: "led", seat, seats: [move.who], ...tileRefAt(island, move.cell) }];
    case "helicopter":
      return [{ type: "airlifted", seat, seats: [...new Set(move.seats)], ...tileRefAt(island, move.cell) }];
    case "give":
      return [{ type: "gave", seat, cell, to: move.to, element: move.element }];
    case "take":
      return [{ type: "took", seat, cell, element: must(artefactAt(island, cell)) }];
    case "discard":
      return [{ type: "discarded", seat, card: move.card }];
    case "leave":
      return [{ type: "left", seat }];
    default:
      return [{ type: EVENT_OF[move.type], seat, ...tileRefAt(island, move.cell) }];
  }
}
