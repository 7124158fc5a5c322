import type { Cell } from "../../../kernel/grid.ts";
import { floodsAt, TREASURE_DECK, TREASURES_PER_TURN } from "../rules/cards/decks.ts";
import type { Position } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/views.ts";
import { CELLS } from "./search-state.ts";

/**
 * The chance that the water reaches a tile at least once, and at least twice, at `tides * CELLS + cell`. A tide is the
 * floods of one turn, and the first is what is left of this turn's.
 */
export interface Forecast {
  readonly once: Float64Array;
  readonly twice: Float64Array;
}

const RISES = TREASURE_DECK.filter((card) => card === "rise").length;
/** Multiples of these spread the trials evenly over the treasure draws, which chance would not. */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map(Math.sqrt);

const emptyForecast = (phases: number): Forecast => ({
  once: new Float64Array((phases + 1) * CELLS),
  twice: new Float64Array((phases + 1) * CELLS),
});

/** Every tile is as likely as any other: true of Keys, and what a player of Cards sees who does not count them. */
export function uniformForecast(position: SunkenIsland["view"], phases: number): Forecast {
  const floods = isCards(position) ? floodsAt(position.water) : position.options.floods;
  const { tiles } = position.island;
  const count = (wanted: string): number => tiles.filter(({ level }) => level === wanted).length;
  const forecast = emptyForecast(phases);
  let [dry, flooded, once, twice] = [count("dry"), count("flooded"), 0, 0];
  for (let phase = 1; phase <= phases; phase++) {
    const chance = Math.min(1, floods / (dry + flooded));
    [dry, flooded] = [dry * (1 - chance), flooded + (dry - flooded) * chance];
    [once, twice] = [once + (1 - once) * chance, twice + (once - twice) * chance];
    forecast.once.fill(once, phase * CELLS);
    forecast.twice.fill(twice, phase * CELLS);
  }
  return forecast;
}

/** The flood deck, dealt out again and again from a fixed seed. */
class FloodDeckSimulator {
  readonly hits = new Int32Array(CELLS);
  readonly #position: Position;
  readonly #floodsToSink: Int32Array;
  #piles: Cell[][] = [];
  #discards: Cell[] = [];
  #seed = 1;

  constructor(position: Position) {
    this.#position = position;
    this.#floodsToSink = new Int32Array(position.island.tiles.map(({ level }) => (level === "dry" ? 2 : 1)));
  }

  reset(): void {
    this.hits.fill(0);
    this.#piles = this.#position.floodDeck.map((pile) => pile.slice()).reverse();
    this.#discards = this.#position.floodDiscards.slice();
  }

  restack(): void {
    if (this.#discards.length > 0) this.#piles.push(this.#discards);
    this.#discards = [];
  }

  /** The card of a tile that sinks stays in play but costs no draw, to tell what would befall the tile if it were dried. */
  deal(floods: number, onHit: (cell: Cell, hits: number) => void): void {
    for (let left = floods, attempts = 0; left > 0 && attempts < CELLS; attempts++) {
      const top = this.#piles[this.#piles.length - 1] ?? [];
      this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
      const index = ((this.#seed >>> 16) * top.length) >>> 16;
      const cell = top[index] ?? 0;
      top[index] = top[top.length - 1] ?? 0;
      top.pop();
      this.#discards.push(cell);
      if (top.length === 0) this.#piles.pop();
      if (this.#piles.length === 0) this.restack();
      const hits = (this.hits[cell] ?? 0) + 1;
      this.hits[cell] = hits;
      if (hits <= (this.#floodsToSink[cell] ?? 0)) left--;
      onHit(cell, hits);
    }
  }
}

function simulatePhases(
  position: Position,
  simulator: FloodDeckSimulator,
  trial: number,
  phases: number,
  counts: Forecast,
): void {
  const { treasureDeck, drawing } = position;
  let { water } = position;
  let [cards, rises, phase] = [treasureDeck.length, 0, 1];
  for (const card of treasureDeck) if (card === "rise") rises++;
  const count = (cell: Cell, hits: number): void => {
    const table = hits === 1 ? counts.once : counts.twice;
    if (hits <= 2) table[phase * CELLS + cell] = (table[phase * CELLS + cell] ?? 0) + 1;
  };
  simulator.reset();
  for (let draw = 0; phase <= phases; phase++) {
    const inProgress = phase === 1 ? drawing : undefined;
    for (let left = inProgress?.deck === "flood" ? 0 : (inProgress?.left ?? TREASURES_PER_TURN); left > 0; left--) {
      const roll = (trial + 0.5) * (STRIDES[draw++] ?? Math.PI);
      if ((roll - Math.floor(roll)) * cards < rises) {
        rises--;
        water++;
        simulator.restack();
      }
      if (--cards > 0) continue;
      cards = position.treasureDiscards.length + treasureDeck.length - TREASURES_PER_TURN;
      rises = RISES;
    }
    simulator.deal(inProgress?.deck === "flood" ? inProgress.left : floodsAt(water), count);
  }
}

/** Counts the cards. Those of one pile are alike, so they share their trials. */
export function cardCountingForecast(position: Position, phases: number, trials: number): Forecast {
  const [counts, forecast, simulator] = [
    emptyForecast(phases),
    emptyForecast(phases),
    new FloodDeckSimulator(position),
  ];
  for (let trial = 0; trial < trials; trial++) simulatePhases(position, simulator, trial, phases, counts);
  for (const pile of [...position.floodDeck, position.floodDiscards]) {
    for (const times of ["once", "twice"] as const) {
      let sum = 0;
      for (let row = CELLS; row <= phases * CELLS; row += CELLS) {
        for (const cell of pile) sum += counts[times][row + cell] ?? 0;
        for (const cell of pile) forecast[times][row + cell] = sum / (trials * pile.length);
      }
    }
  }
  return forecast;
}
