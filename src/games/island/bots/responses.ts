// A bot's choices outside its own actions under the Cards rules: where to swim, what to discard, and whether to play a
// special card before a draw.

import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { HELD_CARDS } from "../rules/cards/decks.ts";
import { swimTargetsFrom } from "../rules/cards/roles.ts";
import { handOf, type Position, roleOf } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { pawnOf } from "../rules/island.ts";
import { evaluate } from "./evaluate.ts";
import type { SearchContext } from "./search-context.ts";
import { applyMove, flightsOf } from "./search-moves.ts";
import { HELICOPTER, SANDBAGS } from "./search-state.ts";

type Move = SunkenIsland["move"];

/** Returns the move with the lowest evaluated cost, the first one if several tie. */
function bestOf(context: SearchContext, seat: Seat, moves: readonly Move[]): Move {
  const costs = moves.map((move) => {
    const { checkpoint } = context.state;
    applyMove(context, seat, move);
    const cost = (context.refine ?? evaluate)(context);
    context.state.rewind(checkpoint);
    return cost;
  });
  return must(moves[costs.indexOf(Math.min(...costs))]);
}

/** The Sandbags and Helicopter moves that are worth evaluating for a seat. */
function specialsOf(context: SearchContext, seat: Seat): Move[] {
  const { state, floodedTiles, heliport, artefactTiles, position } = context;
  const { pawns } = position.island;
  const landings = [
    ...new Set([heliport, ...pawns, ...artefactTiles.filter((_, element) => !state.isTaken(element)).flat()]),
  ];
  return [
    ...(state.held(seat, SANDBAGS) > 0 ? floodedTiles.map(({ cell }) => ({ type: "sandbags", cell }) as const) : []),
    ...(state.held(seat, HELICOPTER) > 0 ? pawns.flatMap((_, who) => flightsOf(context, who, landings)) : []),
  ];
}

export function bestSwim(context: SearchContext, position: Position, seat: Seat): Move {
  const shores = swimTargetsFrom(position.island, roleOf(position, seat), pawnOf(position.island, seat));
  const swims = shores.map((cell) => ({ type: "swim", cell }) as const);
  return bestOf(context, seat, swims);
}

export function bestDiscard(context: SearchContext, position: Position, seat: Seat): Move {
  const held = HELD_CARDS.filter((card) => handOf(position, seat).includes(card));
  return bestOf(context, seat, [
    ...held.map((card) => ({ type: "discard", card }) as const),
    ...specialsOf(context, seat),
  ]);
}

/**
 * Chooses between passing and playing a special card before a draw. Sandbags are kept until the very next card could
 * sink their tile.
 */
export function bestAtWindow(context: SearchContext, position: Position, seat: Seat): Move {
  const window = position.draws;
  const timely = specialsOf(context, seat).filter(
    (move) => move.type !== "sandbags" || position.floodDeck[0]?.includes(move.cell),
  );
  const move = bestOf(context, seat, [{ type: "pass", window }, ...timely]);
  return move.type === "sandbags" || move.type === "helicopter" ? { ...move, window } : move;
}
