// One beam search for a high-scoring sequence of Chain Shot moves. The solver runs many of them.

import { countColours, endPoints, type Position, pointsFor, type Spot } from "../rules/position.ts";
import { closeColumns, codeAt, codeOf, dropRows, hashOf, lengthFor, PLANES, SAVED, writeBoard } from "./bit-board.ts";
import { BoundedHeap } from "./bounded-heap.ts";
import { Evaluator, type EvaluatorOptions, SUMS } from "./evaluate.ts";
import { GroupFinder } from "./group-finder.ts";

/** A sequence of moves that ends the match, and its score, including the final bonus or penalty. */
export interface Line {
  readonly score: number;
  readonly cleared: boolean;
  readonly moves: readonly Spot[];
}

interface BeamResult {
  readonly line: Line;
  /** True if the beam never dropped a board, so that no better line exists. */
  readonly complete: boolean;
}

interface BeamOptions extends EvaluatorOptions {
  /** How many boards are kept for each number of tiles left. The work is in proportion. */
  readonly width: number;
  /** The colour that is kept for one last group. */
  readonly saved: number;
}

// A search node is stored as a record: a bit board, then these fields, then the number of tiles left of each colour
// code.
const COLUMNS = 0;
const SCORE = 1;
const PARENT = 2;
const MOVE = 3;
const COUNTS = 3;
const ROW_BITS = 5;
const SEEN_PER_BOARD = 32;
const CACHE_PER_BOARD = 512;
const MAX_CACHE = 1 << 15;

const nextPowerOfTwo = (number: number): number => 2 ** Math.ceil(Math.log2(number));

/** Boards compete only with those that have as many tiles left, so that no size of group is favoured. */
class Beam {
  readonly #width: number;
  readonly #evaluator: Evaluator;
  readonly #groups = new GroupFinder();
  readonly #fields: number;
  readonly #parent: Int32Array;
  readonly #child: Int32Array;
  /** The boards waiting to be expanded, indexed by the number of tiles left. */
  readonly #heaps: (BoundedHeap | undefined)[];
  /** For each expanded board, its parent and the move from that parent. */
  readonly #parents: Int32Array;
  readonly #moves: Uint16Array;
  #expanded = 0;
  /**
   * A transposition table of the hashes and scores of recent boards. Most boards are reached by several orders of the
   * same moves.
   */
  readonly #seen: Int32Array;
  /** Prefix sums of the parent's evaluation, by column. */
  readonly #sumsUpTo: Int32Array;
  #best = { score: Number.NEGATIVE_INFINITY, cleared: false, end: 0 };

  constructor(position: Position, { width, saved, ...evaluatorOptions }: BeamOptions) {
    const tiles = position.flat().length;
    this.#width = width;
    this.#evaluator = new Evaluator(evaluatorOptions, Math.min(MAX_CACHE, CACHE_PER_BOARD * nextPowerOfTwo(width)));
    this.#fields = lengthFor(position.length);
    this.#parent = new Int32Array(this.#fields + COUNTS + SAVED + 1);
    this.#child = this.#parent.slice();
    this.#heaps = Array.from({ length: tiles + 1 }, () => undefined);
    this.#parents = new Int32Array(width * (tiles + 1));
    this.#moves = new Uint16Array(this.#parents.length);
    this.#seen = new Int32Array(2 * SEEN_PER_BOARD * nextPowerOfTwo(width));
    this.#sumsUpTo = new Int32Array(SUMS * (position.length + 1));

    writeBoard(position, saved, this.#child);
    this.#child[this.#fields + COLUMNS] = position.length;
    for (const [colour, count] of countColours(position).entries())
      this.#child[this.#fields + COUNTS + codeOf(colour, saved)] = count;
    this.#heapFor(tiles).add(this.#child, 0);
  }

  run(): BeamResult {
    const stride = this.#parent.length;
    let complete = true;
    for (let tiles = this.#heaps.length - 1; tiles >= 0; tiles--) {
      const heap = this.#heaps.pop();
      complete &&= heap?.length !== this.#width;
      for (let slot = 0; heap && slot < heap.length; slot++) {
        for (let at = 0; at < stride; at++) this.#parent[at] = heap.records[slot * stride + at] ?? 0;
        this.#expand(tiles);
      }
    }
    const { end, ...result } = this.#best;
    const moves: Spot[] = [];
    for (let at = end; at > 0; at = this.#parents[at] ?? 0) {
      const move = this.#moves[at] ?? 0;
      moves.unshift({ row: move & ((1 << ROW_BITS) - 1), column: (move >> ROW_BITS) - 1 });
    }
    return { line: { ...result, moves }, complete };
  }

  #heapFor(tiles: number): BoundedHeap {
    this.#heaps[tiles] ??= new BoundedHeap(this.#width, this.#parent.length);
    return this.#heaps[tiles];
  }

  #field(field: number): number {
    return this.#parent[this.#fields + field] ?? 0;
  }

  #expand(tiles: number): void {
    const columns = this.#field(COLUMNS);
    const id = this.#expanded++;
    this.#parents[id] = this.#field(PARENT);
    this.#moves[id] = this.#field(MOVE);
    this.#groups.open(this.#parent, columns);
    if (!this.#groups.next()) {
      const score = this.#field(SCORE) + endPoints([...this.#parent.subarray(this.#fields + COUNTS + 1)]);
      if (score > this.#best.score) this.#best = { score, cleared: tiles === 0, end: id };
      return;
    }
    const evaluator = this.#evaluator;
    evaluator.base = evaluator.byFullness = evaluator.bySavedPotential = 0;
    for (let code = 1; code <= SAVED; code++) evaluator.addColour(code, this.#field(COUNTS + code), 1);
    for (let column = 0; column <= columns; column++) {
      if (column > 0) evaluator.addColumn(this.#parent, column);
      this.#sumsUpTo[SUMS * column] = evaluator.base;
      this.#sumsUpTo[SUMS * column + 1] = evaluator.byFullness;
      this.#sumsUpTo[SUMS * column + 2] = evaluator.bySavedPotential;
    }
    this.#child.set(this.#parent);
    do this.#tryGroup(id, tiles - this.#groups.size);
    while (this.#groups.next());
  }

  /**
   * Plays the current group on `#child`, keeps the result if it is good enough, then restores `#child` to a copy of the
   * parent.
   */
  #tryGroup(id: number, tiles: number): void {
    const { first, last, row, rows, size } = this.#groups;
    const parent = this.#parent;
    const child = this.#child;
    const evaluator = this.#evaluator;
    const upTo = this.#sumsUpTo;
    const heap = this.#heapFor(tiles);
    const code = codeAt(parent, first, row);
    const score = this.#field(SCORE) + pointsFor(size);
    const before = this.#field(COLUMNS);
    const count = this.#field(COUNTS + code);
    evaluator.base = evaluator.byFullness = evaluator.bySavedPotential = 0;
    evaluator.add(upTo, SUMS * before, 1);
    evaluator.addColour(code, count, -1);
    evaluator.addColour(code, count - size, 1);

    let emptied = false;
    for (let column = first; column <= last; column++) emptied = dropRows(child, column, rows[column] ?? 0) || emptied;
    const columns = emptied ? closeColumns(child, before) : before;
    const from = Math.max(1, first - 1);
    const to = Math.min(before, last + 1);
    evaluator.add(upTo, SUMS * to, -1);
    evaluator.add(upTo, SUMS * (from - 1), 1);
    for (let column = from; column <= to - (before - columns); column++) evaluator.addColumn(child, column);
    const value = score + evaluator.evaluate(tiles, this.#field(COUNTS + SAVED) - (code === SAVED ? size : 0));

    if (value > heap.threshold && this.#isNew(hashOf(child, 1, columns), score)) {
      const fields = this.#fields;
      child[fields + COLUMNS] = columns;
      child[fields + SCORE] = score;
      child[fields + PARENT] = id;
      child[fields + MOVE] = (first << ROW_BITS) | row;
      child[fields + COUNTS + code] = count - size;
      heap.add(child, value);
      child[fields + COUNTS + code] = count;
    }
    for (let at = PLANES * first; at < PLANES * ((emptied ? before : last) + 1); at++) child[at] = parent[at] ?? 0;
  }

  /**
   * Records a board, and returns false if it was already seen with at least this score. Zero marks a free slot, so
   * scores are stored plus one.
   */
  #isNew(hash: number, score: number): boolean {
    const seen = this.#seen;
    const at = (hash << 1) & (seen.length - 1);
    if (seen[at] === hash && (seen[at + 1] ?? 0) > score) return false;
    seen[at] = hash;
    seen[at + 1] = score + 1;
    return true;
  }
}

export function beamSearch(position: Position, options: BeamOptions): BeamResult {
  return new Beam(position, options).run();
}
