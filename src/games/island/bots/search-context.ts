// Everything that an island bot computes once before it searches: flood forecast, distances and tile values.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { pendingDecision } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { artefactAt, ELEMENTS, heliportOf, type Island } from "../rules/island.ts";
import { cardCountingForecast, type Forecast, uniformForecast } from "./forecast.ts";
import { fillDistances, type Paths, pathsOn } from "./paths.ts";
import { CELLS, SANDBAGS, SearchState } from "./search-state.ts";
import { isStalemate } from "./stalemate.ts";
import type { Weights } from "./weights.ts";

/** How many flood phases ahead a bot looks. */
export const HORIZON = 5;
const TRIALS = 48;

/** The search settings that differ between bot levels. */
export interface Skill {
  readonly weights: Weights;
  /** How many actions the bot plans at once. */
  readonly depth: number;
  readonly countsCards: boolean;
  /** A slower and better evaluation, which chooses among the moves that the hand-written one likes best. */
  readonly refine?: (context: SearchContext) => number;
}

/** The inputs of one search. Only `state` changes while the search runs. */
export interface SearchContext extends Forecast {
  readonly position: SunkenIsland["view"];
  readonly state: SearchState;
  readonly weights: Weights;
  readonly refine: Skill["refine"];
  readonly active: Seat;
  /** The actions that the active explorer still has after a swim or a discard. It is 0 for every other decision. */
  readonly actionsToCome: number;
  readonly paths: readonly Paths[];
  readonly heliport: Cell;
  readonly afloat: readonly Cell[];
  /** For each element, the tiles of its artefact that are not sunk. */
  readonly artefactTiles: readonly (readonly Cell[])[];
  /** The flooded tiles, each with the cost of leaving it flooded, which grows with its use as a path. */
  readonly floodedTiles: readonly { readonly cell: Cell; readonly cost: number }[];
  /**
   * Under Cards, how many cards of each element are still to be drawn, and the size of the deck. Undefined under Keys.
   */
  readonly deck: { readonly elements: readonly number[]; readonly size: number } | undefined;
  /** The cost of losing a vital tile. It is lower while Sandbags could still save the tile. */
  readonly loss: number;
  /** How near the end the match is: rises from 0 to 1 as artefacts are taken or become affordable. */
  readonly endgame: number;
  /** The weight of progress against safety. It grows as the water rises. */
  readonly urgency: number;
}

/** Whether a tile is the heliport or holds an artefact that is not yet taken. */
export function isVital(island: Island, cell: Cell): boolean {
  return cell === heliportOf(island) || artefactAt(island, cell) !== undefined;
}

const detourSteps = new Float64Array(CELLS);

/** What the team would lose if a tile sank: the tile itself, and the shortest path from the heliport to each goal. */
function tileValue(
  cell: Cell,
  heliport: Cell,
  goals: readonly Cell[],
  { steps, stepCounts }: Paths,
  weights: Weights,
): number {
  fillDistances(steps, heliport, detourSteps, 0, cell);
  let value = weights.tile + (stepCounts[heliport * CELLS + cell] === 1 ? weights.nextToHeliport : 0);
  for (const goal of goals)
    if (goal !== cell)
      value += weights.detour * ((detourSteps[goal] ?? 0) - (stepCounts[heliport * CELLS + goal] ?? 0));
  return value;
}

export function createSearchContext(
  position: SunkenIsland["view"],
  { weights, countsCards, refine }: Skill,
): SearchContext {
  const { island, active } = position;
  const state = new SearchState(position);
  const cards = isCards(position) ? position : undefined;
  const { once, twice } =
    cards && countsCards ? cardCountingForecast(cards, HORIZON, TRIALS) : uniformForecast(position, HORIZON);
  const paths = pathsOn(island, state.roles);
  const heliport = heliportOf(island);
  const afloat = [...island.tiles.keys()].filter((cell) => island.tiles[cell]?.level !== "sunk");
  const artefactTiles = ELEMENTS.map((element) => afloat.filter((cell) => island.tiles[cell]?.artefact === element));
  const goals = [...island.pawns, ...artefactTiles.filter((_, element) => !state.isTaken(element)).flat()];
  const floodedTiles = afloat
    .filter((cell) => state.isFlooded(cell) && !isStalemate(position))
    .map((cell) => {
      const risk = weights.floodedBase + ((once[2 * CELLS + cell] ?? 0) + (once[HORIZON * CELLS + cell] ?? 0)) / 2;
      return { cell, cost: (risk * tileValue(cell, heliport, goals, must(paths.at(-1)), weights)) / 2 };
    });
  const deck = cards && {
    elements: ELEMENTS.map((element) => cards.treasureDeck.filter((card) => card === element).length),
    size: cards.treasureDeck.length,
  };
  const hasSandbags = state.heldByTeam(SANDBAGS) > 0 && !cards?.drawing;
  const loss = weights.loss * (hasSandbags ? weights.lossWithSandbags : 1);
  const affordable = ELEMENTS.filter(
    (_, element) => !state.isTaken(element) && state.heldByTeam(element) >= state.neededPerArtefact,
  );
  const progress = (island.taken.length + 0.7 * affordable.length) / ELEMENTS.length;
  const endgame = progress * progress * progress;
  return {
    position,
    state,
    weights,
    refine,
    active,
    actionsToCome: cards && pendingDecision(cards).for !== "action" ? cards.actionsLeft : 0,
    paths,
    heliport,
    afloat,
    artefactTiles,
    floodedTiles,
    deck,
    loss,
    endgame,
    urgency: cards ? (cards.water / 4) ** weights.urgencyExponent : 1,
    once,
    twice,
  };
}

/** How many actions an explorer needs to get from one tile to another. */
export function travelCost({ paths }: SearchContext, seat: Seat, from: Cell, to: Cell): number {
  return paths[seat]?.actionCounts[from * CELLS + to] ?? 0;
}
