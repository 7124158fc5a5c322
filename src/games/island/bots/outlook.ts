import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { HAND_LIMIT } from "../rules/cards/decks.ts";
import { ACTIONS_PER_TURN, MAX_EXPLORERS } from "../rules/island.ts";
import { CUT_OFF } from "./paths.ts";
import { CELLS, ELEMENT_COUNT, HELICOPTER, SANDBAGS } from "./sketch.ts";
import { HORIZON, type Survey, trip } from "./survey.ts";

const WON = -1000;
/** A longer walk is never made: a Helicopter is waited for. */
const FAR = 7;
/** By seat, the actions that it takes to get home, by way of an artefact if they can pay for one. */
const journeys = new Float64Array(MAX_EXPLORERS);

/** How many times the water rises before this explorer plays. */
function tidesBefore({ active, sketch: { seats } }: Survey, seat: Seat): number {
  return seat > active ? seat - active : seat - active + seats;
}

/** The chance that a tile sinks before anyone could dry it, and a little for the trouble of drying it later. */
function peril(survey: Survey, cell: Cell): number {
  const { sketch, once, twice, weights } = survey;
  let wait = HORIZON;
  let nearest = CUT_OFF;
  for (let seat = 0; seat < sketch.seats; seat++) {
    const actions = trip(survey, seat, sketch.pawn(seat), cell);
    if (actions < nearest) nearest = actions;
    if (actions <= ACTIONS_PER_TURN) wait = Math.min(wait, tidesBefore(survey, seat));
    else if (actions <= 2 * ACTIONS_PER_TURN) wait = Math.min(wait, tidesBefore(survey, seat) + sketch.seats);
  }
  const trouble = 1 + weights.errand * Math.max(0, nearest - 1);
  const far = HORIZON * CELLS + cell;
  if (sketch.isFlooded(cell))
    return (once[wait * CELLS + cell] ?? 0) + weights.neglect * trouble * (weights.soaked + (once[far] ?? 0));
  return (twice[wait * CELLS + cell] ?? 0) + weights.relapse * trouble * (twice[far] ?? 0);
}

function shrineWorry(survey: Survey, element: number): number {
  const tiles = survey.shrines[element] ?? [];
  const first = peril(survey, tiles[0] ?? 0);
  if (tiles.length < 2) return survey.loss * first;
  const second = peril(survey, tiles[1] ?? 0);
  return survey.weights.shrine * (first + second) + survey.loss * first * second;
}

/** The cost of bringing the team's cards of an element into one hand. */
function pooling(survey: Survey, collector: Seat, element: number, wanted: number, ripeness: number): number {
  const { sketch, weights } = survey;
  const here = sketch.pawn(collector);
  let cost = wanted * weights.gift;
  let givers = 0;
  let steps = 0;
  let spare = -wanted;
  let furthest = 0;
  for (let seat = 0; seat < sketch.seats; seat++) {
    const held = sketch.held(seat, element);
    if (seat === collector || held === 0) continue;
    const apart = sketch.roles[seat] === "messenger" ? 0 : Math.min(5, trip(survey, seat, sketch.pawn(seat), here));
    givers++;
    spare += held;
    steps += apart;
    if (apart > furthest) furthest = apart;
  }
  if (spare > 0 && givers > 1) steps -= furthest;
  cost += weights.meeting * ripeness * steps;
  return cost;
}

function lackOf({ weights, deck, sketch }: Survey, element: number, pooled: number): number {
  const lacking = sketch.price - pooled;
  let cost = lacking > 0 ? weights.lack1 : 0;
  if (lacking > 1) cost += weights.lack2;
  if (lacking > 2) cost += weights.lack3;
  if (lacking > 3) cost += weights.lack4;
  if (!deck || lacking <= 0) return cost;
  // Cards that are discarded come back only once the deck has run out.
  const spare = (deck.elements[element] ?? 0) - lacking;
  const wait = 0.3 + deck.size / 16;
  return spare > 0 ? cost : cost + wait * (weights.tight + (spare < 0 ? weights.scarce : 0));
}

/** The work that is left before an artefact is taken, by whoever is best placed. */
function errand(survey: Survey, element: number): number {
  const { sketch, weights, heliport } = survey;
  const tiles = survey.shrines[element] ?? [];
  const pooled = Math.min(sketch.price, sketch.heldByTeam(element));
  let ripeness = 1;
  for (let lacking = sketch.price - pooled; lacking > 0; lacking--) ripeness *= weights.ripening;
  let least = Number.POSITIVE_INFINITY;
  let collector = 0;
  let journey = 0;
  for (let seat = 0; seat < sketch.seats; seat++) {
    const held = Math.min(pooled, sketch.held(seat, element));
    if (held === 0 && pooled > 1) continue;
    const here = sketch.pawn(seat);
    let shrine = tiles[0] ?? 0;
    if (tiles.length > 1 && trip(survey, seat, here, tiles[1] ?? 0) < trip(survey, seat, here, shrine))
      shrine = tiles[1] ?? 0;
    const walk = trip(survey, seat, here, shrine);
    const short = sketch.price - held;
    let cost = weights.walk * ripeness * Math.min(FAR, walk);
    if (short > 0) cost += weights.stack1 + (short > 1 ? weights.stack2 : 0) + (short > 2 ? weights.stack3 : 0);
    if (held < pooled) cost += pooling(survey, seat, element, pooled - held, ripeness);
    if (cost >= least) continue;
    least = cost;
    collector = seat;
    journey = Math.min(CUT_OFF, walk + 1 + trip(survey, seat, shrine, heliport));
  }
  if (pooled === sketch.price && journey > (journeys[collector] ?? 0)) journeys[collector] = journey;
  return weights.taking + least + lackOf(survey, element, pooled);
}

/** Hands that will have to throw good cards away, less the worth of the special cards. */
function handWorry(survey: Survey): number {
  const { sketch, weights, active, lateness } = survey;
  const helicopters = sketch.heldByTeam(HELICOPTER);
  let total = -weights.helicopter * helicopters - weights.sandbags * sketch.heldByTeam(SANDBAGS);
  if (helicopters > 0) total -= weights.lastHelicopter * lateness;
  for (let seat = 0; seat < sketch.seats; seat++) {
    let load = sketch.held(seat, HELICOPTER) + sketch.held(seat, SANDBAGS);
    for (let element = 0; element < ELEMENT_COUNT; element++) {
      if (sketch.isTaken(element) || sketch.held(seat, element) === 0) continue;
      load += Math.min(sketch.price, sketch.held(seat, element));
      total += weights.clutter;
    }
    const excess = Math.max(0, load + 1.5 - HAND_LIMIT);
    total += excess * (seat === active ? weights.overflow : weights.crowding);
  }
  return total;
}

function sinking({ sketch, once, twice }: Survey, row: number, cell: Cell): number {
  return (sketch.isFlooded(cell) ? once : twice)[row + cell] ?? 0;
}

/** The risk of being caught on a tile that sinks. */
function exposure(survey: Survey, seat: Seat): number {
  const { sketch, weights } = survey;
  const here = sketch.pawn(seat);
  const role = sketch.roles[seat];
  if (role === "pilot" || role === "diver") return 0;
  const shores = survey.paths[seat]?.steps[here] ?? [];
  const row = tidesBefore(survey, seat) * CELLS;
  const chance = sinking(survey, row, here);
  let alone = 1;
  for (const shore of shores) alone *= sinking(survey, row, shore);
  // At Keys it is enough to be walled in.
  const lost = weights.loss * alone * (survey.deck ? chance : 1);
  return lost + (chance * weights.exposed + weights.hemmed) / Math.max(1, shores.length * shores.length);
}

/** How badly things stand if the turn ends as sketched: the work that is left, and the risk of losing first. */
export function outlook(survey: Survey): number {
  const { sketch, weights, heliport, lateness } = survey;
  let total = survey.loss * peril(survey, heliport);
  let left = 0;
  for (let seat = 0; seat < sketch.seats; seat++) journeys[seat] = trip(survey, seat, sketch.pawn(seat), heliport);
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    if (sketch.isTaken(element)) continue;
    left++;
    total += survey.haste * errand(survey, element) + shrineWorry(survey, element);
  }
  let longest = 0;
  for (let seat = 0; seat < sketch.seats; seat++) {
    const journey = journeys[seat] ?? 0;
    const tides = journey === 0 ? 0 : tidesBefore(survey, seat) + (sketch.seats * (journey - 1)) / ACTIONS_PER_TURN;
    if (tides > longest) longest = tides;
    total += journey * (weights.home + weights.homeLate * lateness) + exposure(survey, seat);
    for (let other = 0; other < seat; other++)
      total += (weights.huddle * trip(survey, seat, sketch.pawn(seat), sketch.pawn(other))) / (sketch.seats - 1);
  }
  if (left === 0 && longest === 0 && (!survey.deck || sketch.heldByTeam(HELICOPTER) > 0)) return WON;
  total += weights.straggler * lateness * longest;
  for (const { cell, cost } of survey.puddles) if (sketch.isFlooded(cell)) total += cost;
  return survey.deck ? total + survey.haste * handWorry(survey) : total;
}
