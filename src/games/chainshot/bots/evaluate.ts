import { MAX_SIDE, pointsFor } from "../rules/position.ts";
import { hashOf, SAVED } from "./bit-board.ts";
import { countFeature, listColumnFeatures } from "./features.ts";

/** Three for each trait, in tenths of a point. They are scaled by 1, by `fullnessOf` and by `savedPotentialOf`. */
export type Weights = Int32Array;
export const SUMS = 3;
const TENTHS = 10;

/** The share of a standard board that is left. */
export const fullnessOf = (tiles: number): number => Math.min(1, tiles / 225);
/** What the saved colour could earn, against what it could on a standard board. */
export const savedPotentialOf = (saved: number): number => pointsFor(saved) / 2500;
/** The share of those points that is counted on before any trait is looked at. */
export const SAVED_SHARE = 0.6;

/** How one search leans, so that no two go the same way. */
export interface EvaluatorOptions {
  readonly weights: Weights;
  /** The share of the saved colour's points that is counted on beyond what was learned. */
  readonly savedBias: number;
  /** Each column's worth is off by up to so many points, as `salt` decides. */
  readonly noise: number;
  readonly salt: number;
}

/** Guesses how many points a board has yet to give. It is a sum over colours and columns, so that a move costs only a few. */
export class Evaluator {
  /** The three sums so far. */
  base = 0;
  byFullness = 0;
  bySavedPotential = 0;
  readonly #options: EvaluatorOptions;
  readonly #weights: Weights;
  readonly #features = new Int32Array(MAX_SIDE + 3);
  /** A hash and three sums for each of the columns that were weighed lately. */
  readonly #cache: Int32Array;

  /** `cacheSize` is a power of two. */
  constructor(options: EvaluatorOptions, cacheSize: number) {
    this.#options = options;
    this.#weights = options.weights;
    this.#cache = new Int32Array(4 * cacheSize);
  }

  /** The sum so far, for a board with so many tiles, and so many of them of the saved colour. */
  evaluate(tiles: number, saved: number): number {
    const sum = this.base + this.byFullness * fullnessOf(tiles) + this.bySavedPotential * savedPotentialOf(saved);
    return sum / TENTHS + (SAVED_SHARE + this.#options.savedBias) * pointsFor(saved);
  }

  /** With `times` at -1, takes a colour out of the sum. */
  addColour(code: number, tiles: number, times: number): void {
    if (tiles > 0 || code === SAVED) this.add(this.#weights, SUMS * countFeature(code, tiles), times);
  }

  /** The boards of a beam are much alike, so most columns have been weighed before, between the same neighbours. */
  addColumn(board: Int32Array, column: number): void {
    const hash = hashOf(board, column - 1, column + 1) | 1;
    const at = (hash >>> 6) & (this.#cache.length - 4);
    if (this.#cache[at] !== hash) this.#cacheColumn(board, column, at, hash);
    this.add(this.#cache, at + 1, 1);
  }

  /** Adds three sums that stand side by side. */
  add(sums: Int32Array, at: number, times: number): void {
    this.base += times * (sums[at] ?? 0);
    this.byFullness += times * (sums[at + 1] ?? 0);
    this.bySavedPotential += times * (sums[at + 2] ?? 0);
  }

  #cacheColumn(board: Int32Array, column: number, at: number, hash: number): void {
    const length = listColumnFeatures(board, column, this.#features);
    const { noise, salt } = this.#options;
    this.#cache[at] = hash;
    for (let sum = 0; sum < SUMS; sum++) {
      let total = sum === 0 ? (TENTHS * noise * Math.imul(hash ^ salt, 0x2c1b3c6d)) / 2 ** 31 : 0;
      for (let index = 0; index < length; index++)
        total += this.#weights[SUMS * (this.#features[index] ?? 0) + sum] ?? 0;
      this.#cache[at + 1 + sum] = total;
    }
  }
}
