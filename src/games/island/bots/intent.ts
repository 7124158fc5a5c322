import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { floodsAt, isSpecial } from "../rules/cards/decks.ts";
import type { Position } from "../rules/cards/voyage.ts";
import { flood, lossAt } from "../rules/flooding.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { artefactAt, ELEMENTS, isReadyToLeave, pawnOf } from "../rules/island.ts";
import type { Intent } from "../rules/moves.ts";
import { isCards } from "../rules/views.ts";
import { bestAtWindow } from "./answers.ts";
import { applyMove } from "./sketched-moves.ts";
import { matters, type Skill, type Survey, surveyOf, trip } from "./survey.ts";

type Move = SunkenIsland["move"];

/** What a plan that only moves pawns brings nearer. */
function headingOf(survey: Survey, seat: Seat): Intent {
  const { sketch, shrines, heliport, position } = survey;
  const { island } = position;
  if (island.taken.length === ELEMENTS.length) return { aim: "gather", cell: heliport };
  const moved = [seat, ...island.pawns.keys()].find((who) => sketch.pawn(who) !== pawnOf(island, who));
  if (moved === undefined) return { aim: "wait" };
  const nears = (cell: Cell): boolean =>
    trip(survey, moved, sketch.pawn(moved), cell) < trip(survey, moved, pawnOf(island, moved), cell);
  const sought = [...ELEMENTS.entries()].filter(([index]) => !sketch.isTaken(index));
  for (const [index, element] of sought) {
    const cell = shrines[index]?.find(nears);
    if (cell !== undefined && sketch.held(moved, index) >= sketch.price) return { aim: "fetch", cell, element };
  }
  const sinking = survey.puddles.find(({ cell }) => nears(cell) && lossAt(flood(island, cell), cell));
  if (sinking) return { aim: "rescue", cell: sinking.cell };
  const shares = (other: Seat): boolean =>
    sought.some(([index]) => sketch.held(moved, index) > 0 && sketch.held(other, index) > 0);
  const to = island.pawns.findIndex((cell, other) => other !== seat && other !== moved && nears(cell) && shares(other));
  return to < 0 ? { aim: "wait" } : { aim: "meet", to };
}

/** The chief thing that these moves are for. */
export function intentOf(position: SunkenIsland["view"], seat: Seat, moves: readonly Move[], skill: Skill): Intent {
  const { island } = position;
  const survey = surveyOf(position, { ...skill, countsCards: false });
  const deeds: Intent[] = [];
  for (const move of moves) {
    const here = survey.sketch.pawn(seat);
    if (move.type === "take") return { aim: "fetch", cell: here, element: artefactAt(island, here) };
    if (move.type === "give") deeds.push({ aim: "hand-over", to: move.to, element: move.element });
    if (move.type === "search") deeds.push({ aim: "search" });
    if (move.type === "dry" || move.type === "sandbags")
      deeds.push({ aim: matters(island, move.cell) ? "rescue" : "shore-up", cell: move.cell });
    applyMove(survey, seat, move);
  }
  const heading = headingOf(survey, seat);
  const chief = deeds.find(({ aim }) => aim === "rescue") ?? deeds.find(({ aim }) => aim !== "shore-up");
  return chief ?? (heading.aim === "wait" ? (deeds[0] ?? heading) : heading);
}

/** As a turn ends: the card that a team-mate should play before the floods, if there is one. */
export function requestOf(position: SunkenIsland["view"], seat: Seat, skill: Skill): Intent | undefined {
  if (!isCards(position)) return undefined;
  const { hands, island, water } = position;
  const rescuer = hands.findIndex((hand) => hand.includes("helicopter"));
  if (isReadyToLeave(island) && rescuer >= 0) return { aim: "ask-leave", to: rescuer };
  const holders = [...hands.keys()].filter((other) => other !== seat && hands[other]?.some(isSpecial));
  if (holders.length === 0) return undefined;
  const flooding: Position = { ...position, drawing: { deck: "flood", left: floodsAt(water) } };
  const survey = surveyOf(flooding, skill);
  for (const to of holders) {
    const move = bestAtWindow(survey, flooding, to);
    if (move.type === "sandbags") return { aim: "ask-sandbags", to, cell: move.cell };
    if (move.type === "helicopter" && move.seats.includes(seat))
      return { aim: "ask-helicopter", to, cell: move.cell, seats: move.seats };
  }
  return undefined;
}
