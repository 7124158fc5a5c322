// The Chain Shot solver's evaluation function: estimates how many more points a board will earn, from learned weights.

import { MAX_SIDE, pointsFor } from "../rules/position.ts";
import { hashOf, SAVED } from "./bit-board.ts";
import { countFeature, listColumnFeatures } from "./features.ts";

/**
 * Three weights for each feature, in tenths of a point. They are multiplied by 1, by `fullnessOf` and by
 * `savedPotentialOf`.
 */
export type Weights = Int32Array;
export const SUMS = 3;
const TENTHS = 10;

/** The share of a standard board that is left. */
export const fullnessOf = (tiles: number): number => Math.min(1, tiles / 225);
/** The points that the saved colour (the one kept for one last big group) could earn, relative to a standard board. */
export const savedPotentialOf = (saved: number): number => pointsFor(saved) / 2500;
/** The share of the saved colour's points that the estimate includes before any feature is added. */
export const SAVED_SHARE = 0.6;

/** The settings of one search's evaluation. The solver varies them, so that its searches explore different lines. */
export interface EvaluatorOptions {
  readonly weights: Weights;
  /** An extra share of the saved colour's points to include, on top of `SAVED_SHARE`. */
  readonly savedBias: number;
  /** The most points of pseudo-random noise that are added to each column's value. `salt` seeds the noise. */
  readonly noise: number;
  readonly salt: number;
}

/**
 * Accumulates a board's estimate. It is a sum over colours and columns, so a move needs only a few terms to be
 * recomputed.
 */
export class Evaluator {
  /** The three sums so far. */
  base = 0;
  byFullness = 0;
  bySavedPotential = 0;
  readonly #options: EvaluatorOptions;
  readonly #weights: Weights;
  readonly #features = new Int32Array(MAX_SIDE + 3);
  /** A cache of recently evaluated columns: a hash and three sums for each. */
  readonly #cache: Int32Array;

  /** `cacheSize` must be a power of two. */
  constructor(options: EvaluatorOptions, cacheSize: number) {
    this.#options = options;
    this.#weights = options.weights;
    this.#cache = new Int32Array(4 * cacheSize);
  }

  /**
   * Returns the estimate from the sums so far, for a board with `tiles` tiles, of which `saved` have the saved colour.
   */
  evaluate(tiles: number, saved: number): number {
    const sum = this.base + this.byFullness * fullnessOf(tiles) + this.bySavedPotential * savedPotentialOf(saved);
    return sum / TENTHS + (SAVED_SHARE + this.#options.savedBias) * pointsFor(saved);
  }

  /** Adds a colour's term to the sums, or removes it when `times` is -1. */
  addColour(code: number, tiles: number, times: number): void {
    if (tiles > 0 || code === SAVED) this.add(this.#weights, SUMS * countFeature(code, tiles), times);
  }

  /**
   * Adds a column's term to the sums. The boards of a beam are much alike, so a column with the same neighbours is
   * usually cached.
   */
  addColumn(board: Int32Array, column: number): void {
    const hash = hashOf(board, column - 1, column + 1) | 1;
    const at = (hash >>> 6) & (this.#cache.length - 4);
    if (this.#cache[at] !== hash) this.#cacheColumn(board, column, at, hash);
    this.add(this.#cache, at + 1, 1);
  }

  /** Adds the three consecutive sums that start at index `at`. */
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
