// Evaluates the boards of one beam search. A board's sums are its parent's, plus the change that the move makes.

import { MAX_SIDE, pointsFor } from "../rules/position.ts";
import { hashOfColumn, mixHash, removeGroup, SAVED } from "./bit-board.ts";
import { countFeature } from "./features.ts";
import type { GroupFinder } from "./group-finder.ts";
import { fullnessOf, type Network, SAVED_SHARE, savedPotentialOf, TENTHS } from "./network.ts";
import { SUMS, SumsCache } from "./sums-cache.ts";

/** The settings of one search's evaluation. The solver varies them, so that its searches explore different lines. */
export interface EvaluatorOptions {
  readonly network: Network;
  /** An extra share of the saved colour's points to include, on top of `SAVED_SHARE`. */
  readonly savedBias: number;
  /** The most points of pseudo-random noise that are added to each column's value. `salt` seeds the noise. */
  readonly noise: number;
  readonly salt: number;
}

export class Evaluator {
  /** The three sums so far. */
  base = 0;
  byFullness = 0;
  bySavedPotential = 0;
  readonly #options: EvaluatorOptions;
  /**
   * What recent moves change in the sums. That depends only on the columns within two of the group, and the boards of a
   * beam are much alike, so most moves are evaluated without being played.
   */
  readonly #moves: SumsCache;
  readonly #parent: Int32Array;
  readonly #child: Int32Array;
  readonly #hashes = new Int32Array(MAX_SIDE + 2);
  #columns = 0;

  /** `parent` is where the search puts each board whose moves it evaluates. */
  constructor(options: EvaluatorOptions, parent: Int32Array, cacheBits: number) {
    this.#options = options;
    this.#moves = new SumsCache(cacheBits);
    this.#parent = parent;
    this.#child = parent.slice();
  }

  /** Must be called when `parent` holds a new board. */
  open(columns: number): void {
    this.#columns = columns;
    for (let column = 1; column <= columns + 1; column++) this.#hashes[column] = hashOfColumn(this.#parent, column);
  }

  /** Sets the sums to what removing this group changes in the parent's columns. */
  setToChangeOf(group: GroupFinder): void {
    const { first, last, row } = group;
    // The hash says where the group starts among the hashed columns: second at the left edge, and third elsewhere.
    let hash = Math.imul(2 * row + Number(first === 1) + 1, 0x2c1b3c6d);
    const end = Math.min(this.#columns + 1, last + 2);
    for (let column = Math.max(0, first - 2); column <= end; column++) hash = mixHash(hash, this.#hashes[column] ?? 0);
    const at = this.#moves.indexOf(hash);
    this.base = this.byFullness = this.bySavedPotential = 0;
    if (this.#moves.holds(at, hash)) {
      this.add(this.#moves.values, at, 1);
      return;
    }
    this.#addChangeOf(group);
    this.writeSums(this.#moves.values, at);
    this.#moves.setHash(at, hash);
  }

  /** Adds the columns from `first` to `last` to the sums, or removes them when `times` is -1. */
  addColumns(board: Int32Array, first: number, last: number, times: number): void {
    const { network, noise, salt } = this.#options;
    const { columns } = network;
    for (let column = first; column <= last; column++) {
      const at = network.evaluateColumn(board, column);
      this.add(columns.values, at, times);
      this.base += times * (((TENTHS * noise * mixHash(columns.hashAt(at), salt)) / 2 ** 31) | 0);
    }
  }

  /** Adds a colour's term to the sums, or removes it. */
  addColour(code: number, tiles: number, times: number): void {
    if (tiles > 0 || code === SAVED) this.add(this.#options.network.boardSums, SUMS * countFeature(code, tiles), times);
  }

  /** Adds the three consecutive sums that start at index `at`, or removes them. */
  add(sums: Int32Array, at: number, times: number): void {
    this.base += times * (sums[at] ?? 0);
    this.byFullness += times * (sums[at + 1] ?? 0);
    this.bySavedPotential += times * (sums[at + 2] ?? 0);
  }

  writeSums(sums: Int32Array, at: number): void {
    sums[at] = this.base;
    sums[at + 1] = this.byFullness;
    sums[at + 2] = this.bySavedPotential;
  }

  /**
   * Returns the estimate from the sums so far, for a board with `tiles` tiles, of which `saved` have the saved colour.
   */
  evaluate(tiles: number, saved: number): number {
    const sum = this.base + this.byFullness * fullnessOf(tiles) + this.bySavedPotential * savedPotentialOf(saved);
    return sum * (1 / TENTHS) + (SAVED_SHARE + this.#options.savedBias) * pointsFor(saved);
  }

  #addChangeOf(group: GroupFinder): void {
    this.#child.set(this.#parent);
    const closed = this.#columns - removeGroup(this.#child, this.#columns, group);
    const first = Math.max(1, group.first - 1);
    const last = Math.min(this.#columns, group.last + 1);
    this.addColumns(this.#parent, first, last, -1);
    this.addColumns(this.#child, first, last - closed, 1);
  }
}
