// The evaluation function of the island bots' search. It returns a cost (lower is better): the work left before the
// team can escape, plus the risk of losing first. Only the easy Keys bot uses another, `evaluateKeys`.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { HAND_LIMIT } from "../rules/cards/decks.ts";
import { ACTIONS_PER_TURN, MAX_EXPLORERS } from "../rules/island.ts";
import { UNREACHABLE } from "./paths.ts";
import { HORIZON, type SearchContext, travelCost } from "./search-context.ts";
import { CELLS, ELEMENT_COUNT, HELICOPTER, SANDBAGS } from "./search-state.ts";

export const WON = -1000;
/** Walks are capped at this length, since a team would wait for a Helicopter rather than walk further. */
const MAX_WALK = 7;
/**
 * Scratch array: for each seat, the actions needed to reach the heliport, by way of an artefact if that seat can pay
 * for one.
 */
const actionsToHeliport = new Float64Array(MAX_EXPLORERS);

/** How many flood phases come before this explorer's next turn. */
export function phasesBeforeTurn({ active, state: { seats } }: SearchContext, seat: Seat): number {
  return seat > active ? seat - active : seat - active + seats;
}

/** The chance that a tile sinks before anyone could dry it, plus a small cost for having to dry it later. */
export function sinkRisk(context: SearchContext, cell: Cell): number {
  const { state, once, twice, weights } = context;
  let wait = HORIZON;
  let nearest = UNREACHABLE;
  for (let seat = 0; seat < state.seats; seat++) {
    const actions = travelCost(context, seat, state.pawn(seat), cell);
    if (actions < nearest) nearest = actions;
    if (actions <= ACTIONS_PER_TURN) wait = Math.min(wait, phasesBeforeTurn(context, seat));
    else if (actions <= 2 * ACTIONS_PER_TURN) wait = Math.min(wait, phasesBeforeTurn(context, seat) + state.seats);
  }
  const distanceFactor = 1 + weights.dryingDistance * Math.max(0, nearest - 1);
  const far = HORIZON * CELLS + cell;
  if (state.isFlooded(cell))
    return (
      (once[wait * CELLS + cell] ?? 0) +
      weights.floodedLater * distanceFactor * (weights.floodedBase + (once[far] ?? 0))
    );
  return (twice[wait * CELLS + cell] ?? 0) + weights.dryLater * distanceFactor * (twice[far] ?? 0);
}

/** The cost of the risk that an artefact's tiles sink. */
function artefactLossRisk(context: SearchContext, element: number): number {
  const tiles = context.artefactTiles[element] ?? [];
  const first = sinkRisk(context, tiles[0] ?? 0);
  if (tiles.length < 2) return context.loss * first;
  const second = sinkRisk(context, tiles[1] ?? 0);
  return context.weights.artefactTile * (first + second) + context.loss * first * second;
}

/** The cost of bringing the team's cards of an element into one hand. */
function poolingCost(
  context: SearchContext,
  collector: Seat,
  element: number,
  wanted: number,
  readiness: number,
): number {
  const { state, weights } = context;
  const here = state.pawn(collector);
  let cost = wanted * weights.cardToGive;
  let givers = 0;
  let steps = 0;
  let spare = -wanted;
  let furthest = 0;
  for (let seat = 0; seat < state.seats; seat++) {
    const held = state.held(seat, element);
    if (seat === collector || held === 0) continue;
    const apart =
      state.roles[seat] === "messenger" ? 0 : Math.min(5, travelCost(context, seat, state.pawn(seat), here));
    givers++;
    spare += held;
    steps += apart;
    if (apart > furthest) furthest = apart;
  }
  if (spare > 0 && givers > 1) steps -= furthest;
  cost += weights.meetingStep * readiness * steps;
  return cost;
}

/** The cost of the cards or keys that the team still lacks for an artefact. */
function missingCardsCost({ weights, deck, state }: SearchContext, element: number, pooled: number): number {
  const lacking = state.neededPerArtefact - pooled;
  let cost = lacking > 0 ? weights.teamLacks1 : 0;
  if (lacking > 1) cost += weights.teamLacks2;
  if (lacking > 2) cost += weights.teamLacks3;
  if (lacking > 3) cost += weights.teamLacks4;
  if (!deck || lacking <= 0) return cost;
  // Cards that are discarded come back only once the deck has run out.
  const spare = (deck.elements[element] ?? 0) - lacking;
  const wait = 0.3 + deck.size / 16;
  return spare > 0 ? cost : cost + wait * (weights.deckTight + (spare < 0 ? weights.deckShort : 0));
}

/** The cost of the work left before an artefact is taken, by the explorer who is best placed to take it. */
export function artefactCost(context: SearchContext, element: number): number {
  const { state, weights, heliport } = context;
  const tiles = context.artefactTiles[element] ?? [];
  const pooled = Math.min(state.neededPerArtefact, state.heldByTeam(element));
  let readiness = 1;
  for (let lacking = state.neededPerArtefact - pooled; lacking > 0; lacking--) readiness *= weights.readinessDecay;
  let least = Number.POSITIVE_INFINITY;
  let collector = 0;
  let actions = 0;
  for (let seat = 0; seat < state.seats; seat++) {
    const held = Math.min(pooled, state.held(seat, element));
    if (held === 0 && pooled > 1) continue;
    const here = state.pawn(seat);
    let artefactTile = tiles[0] ?? 0;
    if (
      tiles.length > 1 &&
      travelCost(context, seat, here, tiles[1] ?? 0) < travelCost(context, seat, here, artefactTile)
    )
      artefactTile = tiles[1] ?? 0;
    const walk = travelCost(context, seat, here, artefactTile);
    const short = state.neededPerArtefact - held;
    let cost = weights.artefactStep * readiness * Math.min(MAX_WALK, walk);
    if (short > 0)
      cost += weights.handLacks1 + (short > 1 ? weights.handLacks2 : 0) + (short > 2 ? weights.handLacks3 : 0);
    if (held < pooled) cost += poolingCost(context, seat, element, pooled - held, readiness);
    if (cost >= least) continue;
    least = cost;
    collector = seat;
    actions = Math.min(UNREACHABLE, walk + 1 + travelCost(context, seat, artefactTile, heliport));
  }
  if (pooled === state.neededPerArtefact && actions > (actionsToHeliport[collector] ?? 0))
    actionsToHeliport[collector] = actions;
  return weights.artefactLeft + least + missingCardsCost(context, element, pooled);
}

/** The cost of hands so full that useful cards will be discarded, minus the value of the special cards held. */
function handsCost(context: SearchContext): number {
  const { state, weights, active, endgame } = context;
  const helicopters = state.heldByTeam(HELICOPTER);
  let total = -weights.helicopter * helicopters - weights.sandbags * state.heldByTeam(SANDBAGS);
  if (helicopters > 0) total -= weights.lastHelicopter * endgame;
  for (let seat = 0; seat < state.seats; seat++) {
    let handSize = state.held(seat, HELICOPTER) + state.held(seat, SANDBAGS);
    for (let element = 0; element < ELEMENT_COUNT; element++) {
      if (state.isTaken(element) || state.held(seat, element) === 0) continue;
      handSize += Math.min(state.neededPerArtefact, state.held(seat, element));
      total += weights.elementHeld;
    }
    const excess = Math.max(0, handSize + 1.5 - HAND_LIMIT);
    total += excess * (seat === active ? weights.activeHandFull : weights.otherHandFull);
  }
  return total;
}

export function sinkChance({ state, once, twice }: SearchContext, row: number, cell: Cell): number {
  return (state.isFlooded(cell) ? once : twice)[row + cell] ?? 0;
}

/** The cost of an explorer's risk of being caught on a tile that sinks. */
export function drowningRisk(context: SearchContext, seat: Seat): number {
  const { state, weights } = context;
  const here = state.pawn(seat);
  const role = state.roles[seat];
  if (role === "pilot" || role === "diver") return 0;
  const exits = context.paths[seat]?.steps[here] ?? [];
  const row = phasesBeforeTurn(context, seat) * CELLS;
  const chance = sinkChance(context, row, here);
  let allExitsSink = 1;
  for (const exit of exits) allExitsSink *= sinkChance(context, row, exit);
  // Under Keys, an explorer who is walled in loses the match even if their own tile has not sunk.
  const lost = weights.loss * allExitsSink * (context.deck ? chance : 1);
  return lost + (chance * weights.pawnOnSinkingTile + weights.fewExits) / Math.max(1, exits.length * exits.length);
}

/** Returns the cost of ending the turn in the current search state. */
export function evaluate(context: SearchContext): number {
  const { state, weights, heliport, endgame } = context;
  let total = context.loss * sinkRisk(context, heliport);
  let left = 0;
  for (let seat = 0; seat < state.seats; seat++)
    actionsToHeliport[seat] = travelCost(context, seat, state.pawn(seat), heliport);
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    if (state.isTaken(element)) continue;
    left++;
    total += context.urgency * artefactCost(context, element) + artefactLossRisk(context, element);
  }
  let longest = 0;
  for (let seat = 0; seat < state.seats; seat++) {
    const actions = actionsToHeliport[seat] ?? 0;
    const phases =
      actions === 0 ? 0 : phasesBeforeTurn(context, seat) + (state.seats * (actions - 1)) / ACTIONS_PER_TURN;
    if (phases > longest) longest = phases;
    total += actions * (weights.heliportStep + weights.heliportStepLate * endgame) + drowningRisk(context, seat);
    for (let other = 0; other < seat; other++)
      total +=
        (weights.teamSpread * travelCost(context, seat, state.pawn(seat), state.pawn(other))) / (state.seats - 1);
  }
  if (left === 0 && longest === 0 && (!context.deck || state.heldByTeam(HELICOPTER) > 0)) return WON;
  total += weights.lastArrival * endgame * longest;
  for (const { cell, cost } of context.floodedTiles) if (state.isFlooded(cell)) total += cost;
  return context.deck ? total + context.urgency * handsCost(context) : total;
}
