// The network that estimates how many more points a Chain Shot board will earn. Each tile's features feed a few hidden
// units, and the units of all the tiles add up to three sums. So do the board's own features.

import { MAX_SIDE, pointsFor } from "../rules/position.ts";
import { hashOf } from "./bit-board.ts";
import { BOARD_FEATURES, FEATURES_PER_TILE, heightFeature, listTileFeatures, TILE_FEATURES } from "./features.ts";
import { SUMS, SumsCache } from "./sums-cache.ts";

export const UNITS = 16;
/** The units that `activate` adds up at a time, in four variables, which are faster than an array. */
const UNITS_AT_ONCE = 8;

// The weights are one array: `UNITS` for each tile feature, then `SUMS` for each unit, then `SUMS` for each board feature.
export const FIRST_OUTPUT_WEIGHT = UNITS * TILE_FEATURES;
export const FIRST_BOARD_WEIGHT = FIRST_OUTPUT_WEIGHT + SUMS * UNITS;
export const WEIGHTS = FIRST_BOARD_WEIGHT + SUMS * BOARD_FEATURES;
/** Weights are whole numbers, in which this stands for 1. */
export const WEIGHT_SCALE = 128;

/** The points that one unit of the network's output stands for. */
export const OUTPUT_POINTS = 100;
/** Sums are whole numbers of tenths of a point, so that adding a term and removing it leaves no rounding error. */
export const TENTHS = 10;
const TENTHS_PER_WEIGHT = (OUTPUT_POINTS * TENTHS) / WEIGHT_SCALE;

/** The share of a standard board that is left, by which the second sum is multiplied. */
export const fullnessOf = (tiles: number): number => Math.min(1, tiles * (1 / 225));
/** The points that the saved colour could earn, relative to a standard board. The third sum is multiplied by this. */
export const savedPotentialOf = (saved: number): number => pointsFor(saved) * (1 / 2500);
/** The share of the saved colour's points that the estimate includes before the sums are added. */
export const SAVED_SHARE = 0.6;

/** Adds the activations of two units, whose inputs share one integer: see `#pairs`. A negative input gives zero. */
function addPair(units: Int32Array, unit: number, inputs: number): void {
  const low = (inputs << 16) >> 16;
  const high = (inputs - low) >> 16;
  units[unit] = (units[unit] ?? 0) + (low & ~(low >> 31));
  units[unit + 1] = (units[unit + 1] ?? 0) + (high & ~(high >> 31));
}

export class Network {
  /** The sums of recent columns. A column's depend only on itself and its two neighbours. */
  readonly columns: SumsCache;
  /** The sums of each board feature. */
  readonly boardSums: Int32Array;
  /** The tile features' weights, two units to an integer, which halves the additions. */
  readonly #pairs = new Int32Array(FIRST_OUTPUT_WEIGHT / 2);
  readonly #outputWeights: Int32Array;
  readonly #features = new Int32Array(FEATURES_PER_TILE * MAX_SIDE);
  readonly #units = new Int32Array(UNITS);

  constructor(weights: Int32Array, cacheBits: number) {
    for (let pair = 0; pair < this.#pairs.length; pair++)
      this.#pairs[pair] = (weights[2 * pair] ?? 0) + ((weights[2 * pair + 1] ?? 0) << 16);
    this.#outputWeights = weights.subarray(FIRST_OUTPUT_WEIGHT);
    this.boardSums = weights.subarray(FIRST_BOARD_WEIGHT).map((weight) => weight * TENTHS_PER_WEIGHT);
    this.columns = new SumsCache(cacheBits);
  }

  /** Returns the index of a column's sums in `columns`. */
  evaluateColumn(board: Int32Array, column: number): number {
    const hash = hashOf(board, column - 1, column + 1);
    const at = this.columns.indexOf(hash);
    if (this.columns.holds(at, hash)) return at;
    const units = this.activate(this.#features, 0, listTileFeatures(board, column, this.#features));
    const heights = SUMS * heightFeature(board, column);
    for (let sum = 0; sum < SUMS; sum++) {
      let output = 0;
      for (let unit = 0; unit < UNITS; unit++)
        output += (units[unit] ?? 0) * (this.#outputWeights[SUMS * unit + sum] ?? 0);
      this.columns.values[at + sum] =
        (output * TENTHS_PER_WEIGHT) / WEIGHT_SCALE + (this.boardSums[heights + sum] ?? 0);
    }
    this.columns.setHash(at, hash);
    return at;
  }

  /** Returns each unit's total activation, for the tiles from `first` to before `end`. The next call overwrites it. */
  activate(features: Int32Array, first: number, end: number): Int32Array {
    const pairs = this.#pairs;
    const units = this.#units;
    for (let unit = 0; unit < UNITS; unit++) units[unit] = 0;
    for (let tile = first; tile < end; tile++) {
      for (let unit = 0; unit < UNITS; unit += UNITS_AT_ONCE) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let index = FEATURES_PER_TILE * tile; index < FEATURES_PER_TILE * (tile + 1); index++) {
          const at = (UNITS * (features[index] ?? 0) + unit) >> 1;
          a = (a + (pairs[at] ?? 0)) | 0;
          b = (b + (pairs[at + 1] ?? 0)) | 0;
          c = (c + (pairs[at + 2] ?? 0)) | 0;
          d = (d + (pairs[at + 3] ?? 0)) | 0;
        }
        addPair(units, unit, a);
        addPair(units, unit + 2, b);
        addPair(units, unit + 4, c);
        addPair(units, unit + 6, d);
      }
    }
    return units;
  }
}
