import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { HELD_CARDS } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS } from "../rules/island.ts";
import { HELICOPTER, SANDBAGS } from "./sketch.ts";
import type { Survey } from "./survey.ts";

type Move = SunkenIsland["move"];

/** Plays a legal move on the survey's sketch. */
export function applyMove({ sketch, shrines }: Survey, seat: Seat, move: Move): void {
  switch (move.type) {
    case "move":
    case "fly":
    case "swim":
      sketch.place(seat, move.cell);
      break;
    case "lead":
      sketch.place(move.who, move.cell);
      break;
    case "dry":
      sketch.dry(move.cell);
      break;
    case "give":
      sketch.deal(seat, ELEMENTS.indexOf(move.element), -1);
      sketch.deal(move.to, ELEMENTS.indexOf(move.element), 1);
      break;
    case "take":
      sketch.take(
        seat,
        shrines.findIndex((tiles) => tiles.includes(sketch.pawn(seat))),
      );
      break;
    case "discard":
      sketch.deal(seat, HELD_CARDS.indexOf(move.card), -1);
      break;
    case "sandbags":
      sketch.deal(seat, SANDBAGS, -1);
      sketch.dry(move.cell);
      break;
    case "helicopter":
      sketch.deal(seat, HELICOPTER, -1);
      for (const passenger of move.seats) sketch.place(passenger, move.cell);
  }
}

/** The Helicopter flights to these tiles of one explorer, alone or with all who share their tile. */
export function flightsOf({ sketch }: Survey, passenger: Seat, landings: readonly Cell[]): Move[] {
  if (landings.length === 0) return [];
  const from = sketch.pawn(passenger);
  const crew = [...sketch.roles.keys()].filter((seat) => sketch.pawn(seat) === from);
  return (crew.length > 1 ? [[passenger], crew] : [crew]).flatMap((seats) =>
    landings.filter((cell) => cell !== from).map((cell) => ({ type: "helicopter" as const, seats, cell })),
  );
}
