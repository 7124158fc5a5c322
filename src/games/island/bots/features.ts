// Describes a position of the Cards rules as the inputs of the expert's neural network. Any change here requires
// training again (`testing/train.ts`). The divisors and offsets below only bring each input to about the size of 1.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { CARDS_PER_ARTEFACT, floodsAt } from "../rules/cards/decks.ts";
import { ROLES } from "../rules/cards/roles.ts";
import type { Position } from "../rules/cards/state.ts";
import { ACTIONS_PER_TURN, MAX_EXPLORERS } from "../rules/island.ts";
import { artefactCost, drowningRisk, phasesBeforeTurn, sinkChance, sinkRisk } from "./evaluate.ts";
import { HORIZON, type SearchContext, travelCost } from "./search-context.ts";
import { CELLS, ELEMENT_COUNT, HELICOPTER, SANDBAGS } from "./search-state.ts";

export const ARTEFACT_INPUTS = 60;
export const EXPLORER_INPUTS = 35;
export const ISLAND_INPUTS = 53;
const GIVER_INPUTS = 13;

/** The inputs of one position: a row for the island, one for each artefact that is left, and one for each explorer. */
export class Inputs {
  readonly values = new Float32Array(ISLAND_INPUTS + ELEMENT_COUNT * ARTEFACT_INPUTS + MAX_EXPLORERS * EXPLORER_INPUTS);
  artefacts = 0;
  explorers = 0;
  length = 0;

  add(value: number): void {
    this.values[this.length++] = value;
  }

  addFlag(flag: boolean): void {
    this.values[this.length++] = flag ? 1 : 0;
  }

  /** Adds a flag for each whole number from `first` to `last`, which is set if `value` reaches that number. */
  addThresholds(value: number, first: number, last: number): void {
    for (let threshold = first; threshold <= last; threshold++) this.addFlag(value >= threshold);
  }
}

/** Counts an explorer's special cards, and the cards that could still pay for an artefact. */
function usefulCards({ state }: SearchContext, seat: Seat): number {
  let cards = state.held(seat, HELICOPTER) + state.held(seat, SANDBAGS);
  for (let element = 0; element < ELEMENT_COUNT; element++)
    if (!state.isTaken(element)) cards += Math.min(CARDS_PER_ARTEFACT, state.held(seat, element));
  return cards;
}

function walkTo(context: SearchContext, seat: Seat, cell: Cell): number {
  return Math.min(8, travelCost(context, seat, context.state.pawn(seat), cell));
}

function walkToArtefact(context: SearchContext, seat: Seat, element: number): number {
  const tiles = context.artefactTiles[element] ?? [];
  return Math.min(walkTo(context, seat, tiles[0] ?? 0), walkTo(context, seat, tiles[tiles.length - 1] ?? 0));
}

/** The seat with the most cards of an element, or -1. Of equals, it is the first to play. `skipped` is a bit mask of seats. */
function largestHolder({ state, active }: SearchContext, element: number, skipped: number): Seat {
  let [holder, most] = [-1, 0];
  for (let turn = 1; turn <= state.seats; turn++) {
    const seat = (active + turn) % state.seats;
    if (skipped & (1 << seat) || state.held(seat, element) <= most) continue;
    holder = seat;
    most = state.held(seat, element);
  }
  return holder;
}

function addGiver(inputs: Inputs, context: SearchContext, element: number, giver: Seat, collector: Seat): void {
  if (giver < 0) {
    for (let input = 0; input < GIVER_INPUTS; input++) inputs.add(0);
    return;
  }
  const { state } = context;
  const held = state.held(giver, element);
  const isMessenger = state.roles[giver] === "messenger";
  const walk = isMessenger ? 0 : walkTo(context, giver, state.pawn(collector));
  const walkBack = isMessenger ? 0 : walkTo(context, collector, state.pawn(giver));
  const playsFirst = phasesBeforeTurn(context, giver) < phasesBeforeTurn(context, collector);
  inputs.addThresholds(held, 1, 2);
  inputs.add(walk / 4);
  inputs.addFlag(walk === 0);
  inputs.addFlag(walk + held <= ACTIONS_PER_TURN);
  inputs.addFlag(walk + held <= ACTIONS_PER_TURN && playsFirst);
  inputs.addFlag(walk < ACTIONS_PER_TURN);
  inputs.add(walkBack / 4);
  inputs.addFlag(playsFirst);
  inputs.addFlag(isMessenger);
  inputs.add(phasesBeforeTurn(context, giver) / 4);
  inputs.add(Math.max(0, usefulCards(context, giver) - 3) / 2);
  inputs.add(walkToArtefact(context, giver, element) / 4);
}

/** The explorer who holds the most cards of an element, and the two who could give them the most. */
function addHolders(inputs: Inputs, context: SearchContext, element: number): void {
  const { state, active } = context;
  const holder = largestHolder(context, element, 0);
  const collector = holder < 0 ? (active + 1) % state.seats : holder;
  const held = state.held(collector, element);
  const walk = walkToArtefact(context, collector, element);
  const otherCards = usefulCards(context, collector) - Math.min(CARDS_PER_ARTEFACT, held);
  inputs.addThresholds(held, 1, CARDS_PER_ARTEFACT);
  inputs.add(walk / 4);
  inputs.addFlag(walk === 0);
  inputs.addFlag(walk < ACTIONS_PER_TURN);
  inputs.addFlag(held >= CARDS_PER_ARTEFACT && walk < ACTIONS_PER_TURN);
  inputs.add(phasesBeforeTurn(context, collector) / 4);
  inputs.addFlag(collector === active);
  inputs.addFlag(state.roles[collector] === "messenger");
  inputs.addThresholds(otherCards, 1, 3);
  const giver = largestHolder(context, element, 1 << collector);
  addGiver(inputs, context, element, giver, collector);
  const second = giver < 0 ? giver : largestHolder(context, element, (1 << collector) | (1 << giver));
  addGiver(inputs, context, element, second, collector);
}

function addArtefact(inputs: Inputs, context: SearchContext, position: Position, element: number): void {
  const { state, deck } = context;
  const pooled = state.heldByTeam(element);
  const lacking = Math.max(0, CARDS_PER_ARTEFACT - pooled);
  const inDeck = deck?.elements[element] ?? 0;
  const deckSize = position.treasureDeck.length;
  const drawsNeeded =
    lacking <= inDeck ? (lacking * (deckSize + 1)) / (inDeck + 1) : deckSize + 5 * (lacking - inDeck) + 2;
  inputs.addThresholds(pooled, 1, 5);
  inputs.addThresholds(inDeck, 1, 2);
  inputs.addThresholds(lacking - inDeck, 0, 2);
  inputs.add(drawsNeeded / 12);
  addHolders(inputs, context, element);

  const tiles = context.artefactTiles[element] ?? [];
  const [first, last] = [tiles[0] ?? 0, tiles[tiles.length - 1] ?? 0];
  const [firstRisk, lastRisk] = [sinkRisk(context, first), sinkRisk(context, last)];
  inputs.addFlag(tiles.length < 2);
  inputs.addFlag(state.isFlooded(first) && state.isFlooded(last));
  inputs.addFlag(state.isFlooded(first) || state.isFlooded(last));
  inputs.add(2 * Math.max(firstRisk, lastRisk));
  inputs.add(4 * (tiles.length < 2 ? firstRisk : firstRisk * lastRisk));
  inputs.add(Math.min(8, travelCost(context, context.state.seats, first, context.heliport)) / 4);
  inputs.add(artefactCost(context, element) / 100 - 2);
  inputs.add(position.water / 3 - 1.5);
  inputs.add(state.seats / 2 - 1.5);
}

function addExplorer(inputs: Inputs, context: SearchContext, seat: Seat): void {
  const { state, floodedTiles, endgame } = context;
  const here = state.pawn(seat);
  const wait = phasesBeforeTurn(context, seat);
  inputs.addThresholds(wait, 2, MAX_EXPLORERS);
  inputs.addFlag(seat === context.active);
  for (const role of ROLES) inputs.addFlag(state.roles[seat] === role);
  inputs.addThresholds(usefulCards(context, seat), 2, 6);
  let kinds = 0;
  for (let element = 0; element < ELEMENT_COUNT; element++)
    if (!state.isTaken(element) && state.held(seat, element) > 0) kinds++;
  inputs.addThresholds(kinds, 2, 3);
  inputs.add(state.held(seat, HELICOPTER));
  inputs.add(state.held(seat, SANDBAGS));

  const walkHome = walkTo(context, seat, context.heliport);
  inputs.add(walkHome / 4);
  inputs.addFlag(walkHome === 0);
  inputs.addFlag(walkHome <= ACTIONS_PER_TURN);
  inputs.addFlag(walkHome >= 8);
  inputs.add(endgame);
  inputs.add((endgame * walkHome) / 3);
  inputs.add(Math.min(3, drowningRisk(context, seat) / 15));
  inputs.add(sinkChance(context, wait * CELLS, here));
  inputs.add((context.paths[seat]?.steps[here]?.length ?? 0) / 4);

  let [nearest, total] = [8, 0];
  for (let other = 0; other < state.seats; other++) {
    if (other === seat) continue;
    const walk = walkTo(context, seat, state.pawn(other));
    nearest = Math.min(nearest, walk);
    total += walk;
  }
  inputs.add(nearest / 4);
  inputs.add(total / (state.seats - 1) / 4);
  inputs.add(walkTo(context, seat, state.pawn((seat + 1) % state.seats)) / 4);

  let [beside, near, costNear, distances] = [0, 0, 0, 0];
  for (const { cell, cost } of floodedTiles) {
    if (!state.isFlooded(cell)) continue;
    const walk = walkTo(context, seat, cell);
    if (walk <= 1) beside++;
    if (walk > 2) continue;
    near++;
    costNear += cost;
  }
  for (const cell of context.afloat) distances += walkTo(context, seat, cell);
  inputs.add(beside / 2);
  inputs.add(near / 4);
  inputs.add(costNear / 15);
  inputs.add(distances / context.afloat.length / 3);
}

function addTiles(inputs: Inputs, context: SearchContext, position: Position): void {
  const { state, afloat, heliport } = context;
  let [flooded, sinkingNow, sinkingSoon, sinkingLater, cost] = [0, 0, 0, 0, 0];
  for (const cell of afloat) {
    if (state.isFlooded(cell)) flooded++;
    sinkingNow += sinkChance(context, CELLS, cell);
    sinkingSoon += sinkChance(context, 2 * CELLS, cell);
    sinkingLater += sinkChance(context, HORIZON * CELLS, cell);
  }
  for (const tile of context.floodedTiles) if (state.isFlooded(tile.cell)) cost += tile.cost;
  let floodedDiscards = 0;
  for (const cell of position.floodDiscards) if (state.isFlooded(cell)) floodedDiscards++;
  inputs.add(afloat.length / 6 - 3);
  inputs.add(Math.max(0, 14 - afloat.length) / 4);
  inputs.add(flooded / 4 - 1);
  inputs.add(sinkingNow);
  inputs.add(sinkingSoon / 2);
  inputs.add(sinkingLater / 4 - 1);
  inputs.add(cost / 30);
  inputs.add(position.floodDiscards.length / 8);
  inputs.add(floodedDiscards / 4);
  inputs.addFlag(state.isFlooded(heliport));
  inputs.addFlag(position.floodDiscards.includes(heliport));
  inputs.add(4 * sinkRisk(context, heliport));
  inputs.add(3 * sinkChance(context, CELLS, heliport));
  inputs.addThresholds(2 - (context.paths[state.seats]?.steps[heliport]?.length ?? 0), 0, 2);
}

function addIsland(inputs: Inputs, context: SearchContext, position: Position, cost: number): void {
  const { state } = context;
  const { water, treasureDeck, drawing } = position;
  let [rises, helicopters, sandbags, taken, away, furthest] = [0, 0, 0, 0, 0, 0];
  for (const card of treasureDeck) {
    if (card === "rise") rises++;
    else if (card === "helicopter") helicopters++;
    else if (card === "sandbags") sandbags++;
  }
  for (let element = 0; element < ELEMENT_COUNT; element++) if (state.isTaken(element)) taken++;
  for (let seat = 0; seat < state.seats; seat++) {
    const walk = walkTo(context, seat, context.heliport);
    if (walk > 0) away++;
    furthest = Math.max(furthest, walk);
  }
  inputs.addThresholds(water, 3, 9);
  inputs.addThresholds(water + rises, 8, 10);
  inputs.add((water + rises) / 3 - 2);
  inputs.add(floodsAt(water) - 3);
  inputs.add(rises / 2);
  inputs.add((3 * rises) / (treasureDeck.length + 1));
  inputs.add(treasureDeck.length / 8 - 1);
  inputs.addFlag(treasureDeck.length <= 2);
  inputs.addThresholds(state.seats, 3, MAX_EXPLORERS);
  inputs.addThresholds(taken, 1, ELEMENT_COUNT);
  inputs.addThresholds(state.heldByTeam(HELICOPTER), 1, 3);
  inputs.addThresholds(state.heldByTeam(SANDBAGS), 1, 2);
  inputs.add(helicopters / 2);
  inputs.addFlag(helicopters > 0);
  inputs.add(sandbags / 2);
  inputs.add(taken === ELEMENT_COUNT ? away / 2 : 0);
  inputs.add(taken === ELEMENT_COUNT ? furthest / 4 : 0);
  inputs.add(drawing?.deck === "treasure" ? drawing.left : 0);
  inputs.addFlag(drawing?.deck === "flood");
  inputs.add(drawing?.deck === "flood" ? drawing.left / 3 : 0);
  inputs.add(context.actionsToCome / ACTIONS_PER_TURN);
  inputs.add(cost / 400 - 1);
  addTiles(inputs, context, position);
}

/** Describes the context's search state. `cost` is what the hand-written evaluation gives it. */
export function writeInputs(inputs: Inputs, context: SearchContext, position: Position, cost: number): void {
  inputs.length = inputs.artefacts = 0;
  inputs.explorers = context.state.seats;
  addIsland(inputs, context, position, cost);
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    if (context.state.isTaken(element)) continue;
    inputs.artefacts++;
    addArtefact(inputs, context, position, element);
  }
  for (let seat = 0; seat < inputs.explorers; seat++) addExplorer(inputs, context, seat);
}
