import type { Cell } from "../../../kernel/grid.ts";
import { floodsAt, TREASURE_DECK, TREASURES_A_TURN } from "../rules/cards/decks.ts";
import type { Position } from "../rules/cards/voyage.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/views.ts";
import { CELLS } from "./sketch.ts";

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

const blank = (tides: number): Forecast => ({
  once: new Float64Array((tides + 1) * CELLS),
  twice: new Float64Array((tides + 1) * CELLS),
});

/** Every tile is as likely as any other: true of Keys, and what a player of Cards sees who does not count them. */
export function evenForecast(position: SunkenIsland["view"], tides: number): Forecast {
  const floods = isCards(position) ? floodsAt(position.water) : position.options.floods;
  const { tiles } = position.island;
  const count = (wanted: string): number => tiles.filter(({ level }) => level === wanted).length;
  const forecast = blank(tides);
  let [dry, flooded, once, twice] = [count("dry"), count("flooded"), 0, 0];
  for (let tide = 1; tide <= tides; tide++) {
    const chance = Math.min(1, floods / (dry + flooded));
    [dry, flooded] = [dry * (1 - chance), flooded + (dry - flooded) * chance];
    [once, twice] = [once + (1 - once) * chance, twice + (once - twice) * chance];
    forecast.once.fill(once, tide * CELLS);
    forecast.twice.fill(twice, tide * CELLS);
  }
  return forecast;
}

/** The flood deck, dealt out again and again from a fixed seed. */
class Dealer {
  readonly hits = new Int32Array(CELLS);
  readonly #position: Position;
  readonly #lives: Int32Array;
  #layers: Cell[][] = [];
  #discards: Cell[] = [];
  #seed = 1;

  constructor(position: Position) {
    this.#position = position;
    this.#lives = new Int32Array(position.island.tiles.map(({ level }) => (level === "dry" ? 2 : 1)));
  }

  reset(): void {
    this.hits.fill(0);
    this.#layers = this.#position.floodDeck.map((layer) => layer.slice()).reverse();
    this.#discards = this.#position.floodDiscards.slice();
  }

  restack(): void {
    if (this.#discards.length > 0) this.#layers.push(this.#discards);
    this.#discards = [];
  }

  /** The card of a tile that sinks stays in play but costs no draw, to tell what would befall the tile if it were dried. */
  deal(floods: number, onHit: (cell: Cell, hits: number) => void): void {
    for (let left = floods, tries = 0; left > 0 && tries < CELLS; tries++) {
      const top = this.#layers[this.#layers.length - 1] ?? [];
      this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
      const index = ((this.#seed >>> 16) * top.length) >>> 16;
      const cell = top[index] ?? 0;
      top[index] = top[top.length - 1] ?? 0;
      top.pop();
      this.#discards.push(cell);
      if (top.length === 0) this.#layers.pop();
      if (this.#layers.length === 0) this.restack();
      const hits = (this.hits[cell] ?? 0) + 1;
      this.hits[cell] = hits;
      if (hits <= (this.#lives[cell] ?? 0)) left--;
      onHit(cell, hits);
    }
  }
}

function dealTides(position: Position, dealer: Dealer, trial: number, tides: number, tally: Forecast): void {
  const { treasureDeck, drawing } = position;
  let { water } = position;
  let [cards, rises, tide] = [treasureDeck.length, 0, 1];
  for (const card of treasureDeck) if (card === "rise") rises++;
  const count = (cell: Cell, hits: number): void => {
    const table = hits === 1 ? tally.once : tally.twice;
    if (hits <= 2) table[tide * CELLS + cell] = (table[tide * CELLS + cell] ?? 0) + 1;
  };
  dealer.reset();
  for (let draw = 0; tide <= tides; tide++) {
    const begun = tide === 1 ? drawing : undefined;
    for (let left = begun?.deck === "flood" ? 0 : (begun?.left ?? TREASURES_A_TURN); left > 0; left--) {
      const luck = (trial + 0.5) * (STRIDES[draw++] ?? Math.PI);
      if ((luck - Math.floor(luck)) * cards < rises) {
        rises--;
        water++;
        dealer.restack();
      }
      if (--cards > 0) continue;
      cards = position.treasureDiscards.length + treasureDeck.length - TREASURES_A_TURN;
      rises = RISES;
    }
    dealer.deal(begun?.deck === "flood" ? begun.left : floodsAt(water), count);
  }
}

/** Counts the cards. Those of one pile are alike, so they share their trials. */
export function countedForecast(position: Position, tides: number, trials: number): Forecast {
  const [tally, forecast, dealer] = [blank(tides), blank(tides), new Dealer(position)];
  for (let trial = 0; trial < trials; trial++) dealTides(position, dealer, trial, tides, tally);
  for (const pile of [...position.floodDeck, position.floodDiscards]) {
    for (const times of ["once", "twice"] as const) {
      let sum = 0;
      for (let row = CELLS; row <= tides * CELLS; row += CELLS) {
        for (const cell of pile) sum += tally[times][row + cell] ?? 0;
        for (const cell of pile) forecast[times][row + cell] = sum / (trials * pile.length);
      }
    }
  }
  return forecast;
}
