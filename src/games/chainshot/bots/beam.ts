// One beam search for a high-scoring sequence of Chain Shot moves. The solver runs many of them.

import { countColours, endPoints, type Position, pointsFor, type Spot } from "../rules/position.ts";
import { codeAt, codeOf, hashOf, lengthFor, removeGroup, SAVED, writeBoard } from "./bit-board.ts";
import { BoundedHeap } from "./bounded-heap.ts";
import { Evaluator, type EvaluatorOptions } from "./evaluate.ts";
import { GroupFinder } from "./group-finder.ts";
import { SUMS } from "./sums-cache.ts";

/** A sequence of moves that ends the match, and its score, including the final bonus or penalty. */
export interface Line {
  readonly score: number;
  readonly cleared: boolean;
  readonly moves: readonly Spot[];
}

interface BeamResult {
  readonly line: Line;
  /** The line with the highest merit: its points, less `leftOverCost` for each tile left, with no bonus for clearing. */
  readonly promising: { readonly moves: readonly Spot[]; readonly merit: number };
  /** True if the beam never dropped a board, so that no better line exists. */
  readonly complete: boolean;
}

interface BeamOptions extends EvaluatorOptions {
  /** How many boards are kept for each number of tiles left. The work is in proportion. */
  readonly width: number;
  /** The colour that is kept for one last group. */
  readonly saved: number;
  readonly leftOverCost: number;
}

// A search node is stored as a record: a bit board, then these fields, then the number of tiles left of each colour
// code.
const COLUMNS = 0;
const SCORE = 1;
const PARENT = 2;
const MOVE = 3;
const FIRST_SUM = 4;
/** A colour's count is at this field plus its code. Codes start at 1, so the first count follows the last sum. */
const COUNTS = FIRST_SUM + SUMS - 1;
const ROW_BITS = 5;
const SEEN_PER_BOARD = 32;
const CACHE_PER_BOARD = 512;
const MAX_CACHE_BITS = 15;

const bitsFor = (entries: number): number => 32 - Math.clz32(entries - 1);

/** Boards compete only with those that have as many tiles left, so that no size of group is favoured. */
class Beam {
  readonly #width: number;
  readonly #leftOverCost: number;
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
  #best = { score: Number.NEGATIVE_INFINITY, cleared: false, end: 0 };
  #promising = { merit: Number.NEGATIVE_INFINITY, end: 0 };

  constructor(position: Position, { width, saved, leftOverCost, ...evaluatorOptions }: BeamOptions) {
    const tiles = position.flat().length;
    this.#width = width;
    this.#leftOverCost = leftOverCost;
    this.#fields = lengthFor(position.length);
    this.#parent = new Int32Array(this.#fields + COUNTS + SAVED + 1);
    this.#child = this.#parent.slice();
    const cacheBits = Math.min(MAX_CACHE_BITS, bitsFor(CACHE_PER_BOARD * width));
    this.#evaluator = new Evaluator(evaluatorOptions, this.#parent, cacheBits);
    this.#heaps = Array.from({ length: tiles + 1 }, () => undefined);
    this.#parents = new Int32Array(width * (tiles + 1));
    this.#moves = new Uint16Array(this.#parents.length);
    this.#seen = new Int32Array(2 << bitsFor(SEEN_PER_BOARD * width));

    writeBoard(position, saved, this.#child);
    this.#child[this.#fields + COLUMNS] = position.length;
    for (const [colour, count] of countColours(position).entries())
      this.#child[this.#fields + COUNTS + codeOf(colour, saved)] = count;
    for (let code = 1; code <= SAVED; code++)
      this.#evaluator.addColour(code, this.#child[this.#fields + COUNTS + code] ?? 0, 1);
    this.#evaluator.addColumns(this.#child, 1, position.length, 1);
    this.#evaluator.writeSums(this.#child, this.#fields + FIRST_SUM);
    this.#heapFor(tiles).add(this.#child, 0);
  }

  run(): BeamResult {
    let complete = true;
    for (let tiles = this.#heaps.length - 1; tiles >= 0; tiles--) {
      const heap = this.#heaps.pop();
      complete &&= heap?.length !== this.#width;
      for (let slot = 0; heap && slot < heap.length; slot++) {
        heap.read(slot, this.#parent);
        this.#expand(tiles);
      }
    }
    const { end, ...result } = this.#best;
    const promising = { merit: this.#promising.merit, moves: this.#movesTo(this.#promising.end) };
    return { line: { ...result, moves: this.#movesTo(end) }, promising, complete };
  }

  #movesTo(end: number): Spot[] {
    const moves: Spot[] = [];
    for (let at = end; at > 0; at = this.#parents[at] ?? 0) {
      const move = this.#moves[at] ?? 0;
      moves.unshift({ row: move & ((1 << ROW_BITS) - 1), column: (move >> ROW_BITS) - 1 });
    }
    return moves;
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
      this.#endLine(id, tiles);
      return;
    }
    this.#evaluator.open(columns);
    do this.#tryGroup(id, tiles - this.#groups.size);
    while (this.#groups.next());
  }

  #endLine(end: number, tiles: number): void {
    const score = this.#field(SCORE) + endPoints([...this.#parent.subarray(this.#fields + COUNTS + 1)]);
    if (score > this.#best.score) this.#best = { score, cleared: tiles === 0, end };
    const merit = this.#field(SCORE) - this.#leftOverCost * tiles;
    if (merit > this.#promising.merit) this.#promising = { merit, end };
  }

  /** Evaluates the removal of the current group, and keeps the board that it leads to if that is good enough. */
  #tryGroup(id: number, tiles: number): void {
    const group = this.#groups;
    const { first, row, size } = group;
    const evaluator = this.#evaluator;
    const fields = this.#fields;
    const heap = this.#heapFor(tiles);
    const code = codeAt(this.#parent, first, row);
    const score = this.#field(SCORE) + pointsFor(size);
    const count = this.#field(COUNTS + code);
    evaluator.setToChangeOf(group);
    evaluator.add(this.#parent, fields + FIRST_SUM, 1);
    evaluator.addColour(code, count, -1);
    evaluator.addColour(code, count - size, 1);
    const value = score + evaluator.evaluate(tiles, this.#field(COUNTS + SAVED) - (code === SAVED ? size : 0));
    if (value <= heap.threshold) return;

    const child = this.#child;
    child.set(this.#parent);
    const columns = removeGroup(child, this.#field(COLUMNS), group);
    if (!this.#isNew(hashOf(child, 1, columns), score)) return;
    child[fields + COLUMNS] = columns;
    child[fields + SCORE] = score;
    child[fields + PARENT] = id;
    child[fields + MOVE] = (first << ROW_BITS) | row;
    child[fields + COUNTS + code] = count - size;
    evaluator.writeSums(child, fields + FIRST_SUM);
    heap.add(child, value);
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
