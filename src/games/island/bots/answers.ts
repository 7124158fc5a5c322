import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { HELD_CARDS } from "../rules/cards/decks.ts";
import { shoresFrom } from "../rules/cards/roles.ts";
import { handOf, type Position, roleOf } from "../rules/cards/voyage.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { pawnOf } from "../rules/island.ts";
import { outlook } from "./outlook.ts";
import { HELICOPTER, SANDBAGS } from "./sketch.ts";
import { applyMove, flightsOf } from "./sketched-moves.ts";
import type { Survey } from "./survey.ts";

type Move = SunkenIsland["move"];

/** The first of those that leave the least to worry about. */
function bestOf(survey: Survey, seat: Seat, moves: readonly Move[]): Move {
  const worries = moves.map((move) => {
    const { mark } = survey.sketch;
    applyMove(survey, seat, move);
    const worry = outlook(survey);
    survey.sketch.rewind(mark);
    return worry;
  });
  return must(moves[worries.indexOf(Math.min(...worries))]);
}

function specialsOf(survey: Survey, seat: Seat): Move[] {
  const { sketch, puddles, heliport, shrines, position } = survey;
  const { pawns } = position.island;
  const landings = [
    ...new Set([heliport, ...pawns, ...shrines.filter((_, element) => !sketch.isTaken(element)).flat()]),
  ];
  return [
    ...(sketch.held(seat, SANDBAGS) > 0 ? puddles.map(({ cell }) => ({ type: "sandbags", cell }) as const) : []),
    ...(sketch.held(seat, HELICOPTER) > 0 ? pawns.flatMap((_, who) => flightsOf(survey, who, landings)) : []),
  ];
}

export function bestSwim(survey: Survey, position: Position, seat: Seat): Move {
  const shores = shoresFrom(position.island, roleOf(position, seat), pawnOf(position.island, seat));
  const swims = shores.map((cell) => ({ type: "swim", cell }) as const);
  return bestOf(survey, seat, swims);
}

export function bestDiscard(survey: Survey, position: Position, seat: Seat): Move {
  const held = HELD_CARDS.filter((card) => handOf(position, seat).includes(card));
  return bestOf(survey, seat, [
    ...held.map((card) => ({ type: "discard", card }) as const),
    ...specialsOf(survey, seat),
  ]);
}

/** Sandbags wait until the very next card could sink their tile. */
export function bestAtWindow(survey: Survey, position: Position, seat: Seat): Move {
  const window = position.draws;
  const timely = specialsOf(survey, seat).filter(
    (move) => move.type !== "sandbags" || position.floodDeck[0]?.includes(move.cell),
  );
  const move = bestOf(survey, seat, [{ type: "pass", window }, ...timely]);
  return move.type === "sandbags" || move.type === "helicopter" ? { ...move, window } : move;
}
