// Explains a bot's plan as an `Intent` (such as "rescue this tile"), which the bot says aloud and hints show.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { floodsAt, isSpecial } from "../rules/cards/decks.ts";
import type { Position } from "../rules/cards/state.ts";
import { flood, lossAt } from "../rules/flooding.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { artefactAt, ELEMENTS, isReadyToLeave, pawnOf } from "../rules/island.ts";
import type { Intent } from "../rules/moves.ts";
import { bestAtWindow } from "./responses.ts";
import { createSearchContext, isVital, type SearchContext, type Skill, travelCost } from "./search-context.ts";
import { applyMove } from "./search-moves.ts";

type Move = SunkenIsland["move"];

/** The intent of a plan's movement: the goal that it brings a pawn closer to. */
function movementIntent(context: SearchContext, seat: Seat): Intent {
  const { state, artefactTiles, heliport, position } = context;
  const { island } = position;
  if (island.taken.length === ELEMENTS.length) return { aim: "gather", cell: heliport };
  const moved = [seat, ...island.pawns.keys()].find((who) => state.pawn(who) !== pawnOf(island, who));
  if (moved === undefined) return { aim: "wait" };
  const getsCloserTo = (cell: Cell): boolean =>
    travelCost(context, moved, state.pawn(moved), cell) < travelCost(context, moved, pawnOf(island, moved), cell);
  const missing = [...ELEMENTS.entries()].filter(([index]) => !state.isTaken(index));
  for (const [index, element] of missing) {
    const cell = artefactTiles[index]?.find(getsCloserTo);
    if (cell !== undefined && state.held(moved, index) >= state.neededPerArtefact)
      return { aim: "fetch", cell, element };
  }
  const sinking = context.floodedTiles.find(({ cell }) => getsCloserTo(cell) && lossAt(flood(island, cell), cell));
  if (sinking) return { aim: "rescue", cell: sinking.cell };
  const shares = (other: Seat): boolean =>
    missing.some(([index]) => state.held(moved, index) > 0 && state.held(other, index) > 0);
  const to = island.pawns.findIndex(
    (cell, other) => other !== seat && other !== moved && getsCloserTo(cell) && shares(other),
  );
  return to < 0 ? { aim: "wait" } : { aim: "meet", to };
}

/** Returns the main purpose of these moves. */
export function intentOf(position: SunkenIsland["view"], seat: Seat, moves: readonly Move[], skill: Skill): Intent {
  const { island } = position;
  const context = createSearchContext(position, { ...skill, countsCards: false });
  const intents: Intent[] = [];
  for (const move of moves) {
    const here = context.state.pawn(seat);
    if (move.type === "take") return { aim: "fetch", cell: here, element: artefactAt(island, here) };
    if (move.type === "give") intents.push({ aim: "hand-over", to: move.to, element: move.element });
    if (move.type === "search") intents.push({ aim: "search" });
    if (move.type === "dry" || move.type === "sandbags")
      intents.push({ aim: isVital(island, move.cell) ? "rescue" : "shore-up", cell: move.cell });
    applyMove(context, seat, move);
  }
  const movement = movementIntent(context, seat);
  const main = intents.find(({ aim }) => aim === "rescue") ?? intents.find(({ aim }) => aim !== "shore-up");
  return main ?? (movement.aim === "wait" ? (intents[0] ?? movement) : movement);
}

/**
 * At the end of a turn, returns a request that a team-mate play a special card before the floods, if that would help.
 */
export function requestOf(position: SunkenIsland["view"], seat: Seat, skill: Skill): Intent | undefined {
  if (!isCards(position)) return undefined;
  const { hands, island, water } = position;
  const rescuer = hands.findIndex((hand) => hand.includes("helicopter"));
  if (isReadyToLeave(island) && rescuer >= 0) return { aim: "ask-leave", to: rescuer };
  const holders = [...hands.keys()].filter((other) => other !== seat && hands[other]?.some(isSpecial));
  if (holders.length === 0) return undefined;
  const flooding: Position = { ...position, drawing: { deck: "flood", left: floodsAt(water) } };
  const context = createSearchContext(flooding, skill);
  for (const to of holders) {
    const move = bestAtWindow(context, flooding, to);
    if (move.type === "sandbags") return { aim: "ask-sandbags", to, cell: move.cell };
    if (move.type === "helicopter" && move.seats.includes(seat))
      return { aim: "ask-helicopter", to, cell: move.cell, seats: move.seats };
  }
  return undefined;
}
