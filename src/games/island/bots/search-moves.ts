// Applies moves to a `SearchState`, and lists Helicopter flights, for the island bots' search.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { HELD_CARDS } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS } from "../rules/island.ts";
import type { SearchContext } from "./search-context.ts";
import { HELICOPTER, SANDBAGS } from "./search-state.ts";

type Move = SunkenIsland["move"];

/** Plays a legal move on the context's search state. */
export function applyMove({ state, artefactTiles }: SearchContext, seat: Seat, move: Move): void {
  switch (move.type) {
    case "move":
    case "fly":
    case "swim":
      state.movePawn(seat, move.cell);
      break;
    case "lead":
      state.movePawn(move.who, move.cell);
      break;
    case "dry":
      state.dry(move.cell);
      break;
    case "give":
      state.addCards(seat, ELEMENTS.indexOf(move.element), -1);
      state.addCards(move.to, ELEMENTS.indexOf(move.element), 1);
      break;
    case "take":
      state.take(
        seat,
        artefactTiles.findIndex((tiles) => tiles.includes(state.pawn(seat))),
      );
      break;
    case "discard":
      state.addCards(seat, HELD_CARDS.indexOf(move.card), -1);
      break;
    case "sandbags":
      state.addCards(seat, SANDBAGS, -1);
      state.dry(move.cell);
      break;
    case "helicopter":
      state.addCards(seat, HELICOPTER, -1);
      for (const passenger of move.seats) state.movePawn(passenger, move.cell);
  }
}

/** Lists one explorer's Helicopter flights to these tiles, alone or with everyone on the same tile. */
export function flightsOf({ state }: SearchContext, passenger: Seat, landings: readonly Cell[]): Move[] {
  if (landings.length === 0) return [];
  const from = state.pawn(passenger);
  const group = [...state.roles.keys()].filter((seat) => state.pawn(seat) === from);
  return (group.length > 1 ? [[passenger], group] : [group]).flatMap((seats) =>
    landings.filter((cell) => cell !== from).map((cell) => ({ type: "helicopter" as const, seats, cell })),
  );
}
