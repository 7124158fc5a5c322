import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { artefactAt, ELEMENTS, heliportOf, type Island } from "../rules/island.ts";
import { isCards } from "../rules/views.ts";
import { countedForecast, evenForecast, type Forecast } from "./forecast.ts";
import { type Paths, pathsOn, walkFrom } from "./paths.ts";
import { isOutOfPatience } from "./patience.ts";
import { CELLS, SANDBAGS, Sketch } from "./sketch.ts";
import type { Weights } from "./weights.ts";

/** How many tides ahead a bot looks. */
export const HORIZON = 5;
const TRIALS = 48;

/** What sets one level of bot apart from another. */
export interface Skill {
  readonly weights: Weights;
  /** How many actions it plans at once. */
  readonly depth: number;
  readonly countsCards: boolean;
}

/** All that is worked out once before a decision. Only the sketch changes during the search. */
export interface Survey extends Forecast {
  readonly position: SunkenIsland["view"];
  readonly sketch: Sketch;
  readonly weights: Weights;
  readonly active: Seat;
  readonly paths: readonly Paths[];
  readonly heliport: Cell;
  readonly afloat: readonly Cell[];
  /** By element, its tiles that are not sunk. */
  readonly shrines: readonly (readonly Cell[])[];
  /** The flooded tiles, and what it costs to leave each so, as part of the way to somewhere. */
  readonly puddles: readonly { readonly cell: Cell; readonly cost: number }[];
  /** At Cards, how many of each element are still to be drawn, and how many cards in all. */
  readonly deck: { readonly elements: readonly number[]; readonly size: number } | undefined;
  /** What losing a vital tile weighs: less while Sandbags could still save it. */
  readonly loss: number;
  /** From 0 to 1, as the artefacts come within reach. */
  readonly lateness: number;
  /** How much progress counts beside safety: more as the water rises. */
  readonly haste: number;
}

/** It is the heliport, or an artefact still lies on it. */
export function matters(island: Island, cell: Cell): boolean {
  return cell === heliportOf(island) || artefactAt(island, cell) !== undefined;
}

const detours = new Float64Array(CELLS);

/** What the team would lose with a tile: ground, and the short way from the heliport to each goal. */
function stakeOf(
  cell: Cell,
  heliport: Cell,
  goals: readonly Cell[],
  { steps, walks }: Paths,
  weights: Weights,
): number {
  walkFrom(steps, heliport, detours, 0, cell);
  let stake = weights.tile + (walks[heliport * CELLS + cell] === 1 ? weights.approach : 0);
  for (const goal of goals)
    if (goal !== cell) stake += weights.detour * ((detours[goal] ?? 0) - (walks[heliport * CELLS + goal] ?? 0));
  return stake;
}

export function surveyOf(position: SunkenIsland["view"], { weights, countsCards }: Skill): Survey {
  const { island, active } = position;
  const sketch = new Sketch(position);
  const cards = isCards(position) ? position : undefined;
  const { once, twice } =
    cards && countsCards ? countedForecast(cards, HORIZON, TRIALS) : evenForecast(position, HORIZON);
  const paths = pathsOn(island, sketch.roles);
  const heliport = heliportOf(island);
  const afloat = [...island.tiles.keys()].filter((cell) => island.tiles[cell]?.level !== "sunk");
  const shrines = ELEMENTS.map((element) => afloat.filter((cell) => island.tiles[cell]?.artefact === element));
  const goals = [...island.pawns, ...shrines.filter((_, element) => !sketch.isTaken(element)).flat()];
  const puddles = afloat
    .filter((cell) => sketch.isFlooded(cell) && !isOutOfPatience(position))
    .map((cell) => {
      const peril = weights.soaked + ((once[2 * CELLS + cell] ?? 0) + (once[HORIZON * CELLS + cell] ?? 0)) / 2;
      return { cell, cost: (peril * stakeOf(cell, heliport, goals, must(paths.at(-1)), weights)) / 2 };
    });
  const deck = cards && {
    elements: ELEMENTS.map((element) => cards.treasureDeck.filter((card) => card === element).length),
    size: cards.treasureDeck.length,
  };
  const isCovered = sketch.heldByTeam(SANDBAGS) > 0 && !cards?.drawing;
  const loss = weights.loss * (isCovered ? weights.cover : 1);
  const ripe = ELEMENTS.filter((_, element) => !sketch.isTaken(element) && sketch.heldByTeam(element) >= sketch.price);
  const progress = (island.taken.length + 0.7 * ripe.length) / ELEMENTS.length;
  const lateness = progress * progress * progress;
  return {
    position,
    sketch,
    weights,
    active,
    paths,
    heliport,
    afloat,
    shrines,
    puddles,
    deck,
    loss,
    lateness,
    haste: cards ? (cards.water / 4) ** weights.haste : 1,
    once,
    twice,
  };
}

/** How many actions an explorer needs to get from one tile to another. */
export function trip({ paths }: Survey, seat: Seat, from: Cell, to: Cell): number {
  return paths[seat]?.trips[from * CELLS + to] ?? 0;
}
