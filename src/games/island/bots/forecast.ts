// Forecasts the chance that each tile floods during the next few turns, for the bots and the coach.

import type { Cell } from "../../../kernel/grid.ts";
import { floodsAt, TREASURE_DECK, TREASURES_PER_TURN } from "../rules/cards/decks.ts";
import type { Position } from "../rules/cards/state.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { CELLS } from "./search-state.ts";

/**
 * The chance that a tile is flooded at least once, and at least twice, within a number of phases. Both arrays are
 * indexed by `phases * CELLS + cell`. A phase is the floods of one turn; the first is what remains of this turn's.
 */
export interface Forecast {
  readonly once: Float64Array;
  readonly twice: Float64Array;
}

const RISES = TREASURE_DECK.filter((card) => card === "rise").length;
/**
 * Multiples of these irrational numbers spread the trials over the treasure draws more evenly than random numbers
 * would.
 */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map(Math.sqrt);

const emptyForecast = (phases: number): Forecast => ({
  once: new Float64Array((phases + 1) * CELLS),
  twice: new Float64Array((phases + 1) * CELLS),
});

/**
 * Assumes that every tile is equally likely to flood. That is true under Keys, and is what a Cards player who does not
 * count cards assumes.
 */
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

/** Simulates draws from the flood deck, trial after trial, from a fixed seed. */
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

  /**
   * Draws flood cards. The card of a sunk tile stays in the deck but costs no draw, to show what would happen to the
   * tile if it had been dried.
   */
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

/** Forecasts by simulating the real decks. The cards of one pile are equally likely, so their results are averaged. */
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
