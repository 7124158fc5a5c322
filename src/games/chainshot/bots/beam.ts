import { countColours, endPoints, type Position, pointsFor, type Spot } from "../rules/position.ts";
import { closeColumns, codeAt, codeOf, dropRows, hashOf, lengthFor, PLANES, SAVED, writeBoard } from "./bit-board.ts";
import { GroupFinder } from "./group-finder.ts";
import { Judge, SUMS, type Taste } from "./judge.ts";
import { Shortlist } from "./shortlist.ts";

/** Moves that end the game, and all that they earn, the end included. */
export interface Line {
  readonly score: number;
  readonly cleared: boolean;
  readonly moves: readonly Spot[];
}

interface Beamed {
  readonly line: Line;
  /** No board was left out, so no line is better. */
  readonly complete: boolean;
}

interface BeamPlan extends Taste {
  /** How many boards are kept for each number of tiles left. The work is in proportion. */
  readonly width: number;
  /** The colour that is kept for one last group. */
  readonly saved: number;
}

// A record is a bit board, then these fields, then the tiles left of each code.
const COLUMNS = 0;
const SCORE = 1;
const PARENT = 2;
const MOVE = 3;
const COUNTS = 3;
const ROW_BITS = 5;
const SEEN_PER_BOARD = 32;
const KNOWN_PER_BOARD = 512;
const MOST_KNOWN = 1 << 15;

const powerOver = (number: number): number => 2 ** Math.ceil(Math.log2(number));

/** Boards compete only with those that have as many tiles left, so that no size of group is favoured. */
class Beam {
  readonly #width: number;
  readonly #judge: Judge;
  readonly #groups = new GroupFinder();
  readonly #fields: number;
  readonly #parent: Int32Array;
  readonly #child: Int32Array;
  /** By the number of tiles left. */
  readonly #lists: (Shortlist | undefined)[];
  /** For each board that was played on from: the one before it, and the move between. */
  readonly #parents: Int32Array;
  readonly #moves: Uint16Array;
  #played = 0;
  /** Hashes and scores of the boards met lately: most are reached by several orders of the same moves. */
  readonly #seen: Int32Array;
  /** The parent's sums, over the columns up to each. */
  readonly #sumsUpTo: Int32Array;
  #best = { score: Number.NEGATIVE_INFINITY, cleared: false, end: 0 };

  constructor(position: Position, { width, saved, ...taste }: BeamPlan) {
    const tiles = position.flat().length;
    this.#width = width;
    this.#judge = new Judge(taste, Math.min(MOST_KNOWN, KNOWN_PER_BOARD * powerOver(width)));
    this.#fields = lengthFor(position.length);
    this.#parent = new Int32Array(this.#fields + COUNTS + SAVED + 1);
    this.#child = this.#parent.slice();
    this.#lists = Array.from({ length: tiles + 1 }, () => undefined);
    this.#parents = new Int32Array(width * (tiles + 1));
    this.#moves = new Uint16Array(this.#parents.length);
    this.#seen = new Int32Array(2 * SEEN_PER_BOARD * powerOver(width));
    this.#sumsUpTo = new Int32Array(SUMS * (position.length + 1));

    writeBoard(position, saved, this.#child);
    this.#child[this.#fields + COLUMNS] = position.length;
    for (const [colour, count] of countColours(position).entries())
      this.#child[this.#fields + COUNTS + codeOf(colour, saved)] = count;
    this.#listFor(tiles).add(this.#child, 0);
  }

  run(): Beamed {
    const stride = this.#parent.length;
    let complete = true;
    for (let tiles = this.#lists.length - 1; tiles >= 0; tiles--) {
      const list = this.#lists.pop();
      complete &&= list?.length !== this.#width;
      for (let slot = 0; list && slot < list.length; slot++) {
        for (let at = 0; at < stride; at++) this.#parent[at] = list.records[slot * stride + at] ?? 0;
        this.#playOn(tiles);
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

  #listFor(tiles: number): Shortlist {
    this.#lists[tiles] ??= new Shortlist(this.#width, this.#parent.length);
    return this.#lists[tiles];
  }

  #field(field: number): number {
    return this.#parent[this.#fields + field] ?? 0;
  }

  #playOn(tiles: number): void {
    const columns = this.#field(COLUMNS);
    const id = this.#played++;
    this.#parents[id] = this.#field(PARENT);
    this.#moves[id] = this.#field(MOVE);
    this.#groups.open(this.#parent, columns);
    if (!this.#groups.next()) {
      const score = this.#field(SCORE) + endPoints([...this.#parent.subarray(this.#fields + COUNTS + 1)]);
      if (score > this.#best.score) this.#best = { score, cleared: tiles === 0, end: id };
      return;
    }
    const judge = this.#judge;
    judge.base = judge.byFullness = judge.byStake = 0;
    for (let code = 1; code <= SAVED; code++) judge.weighColour(code, this.#field(COUNTS + code), 1);
    for (let column = 0; column <= columns; column++) {
      if (column > 0) judge.weighColumn(this.#parent, column);
      this.#sumsUpTo[SUMS * column] = judge.base;
      this.#sumsUpTo[SUMS * column + 1] = judge.byFullness;
      this.#sumsUpTo[SUMS * column + 2] = judge.byStake;
    }
    this.#child.set(this.#parent);
    do this.#tryGroup(id, tiles - this.#groups.size);
    while (this.#groups.next());
  }

  /** Leaves the child as it found it: a copy of the parent. */
  #tryGroup(id: number, tiles: number): void {
    const { first, last, row, rows, size } = this.#groups;
    const parent = this.#parent;
    const child = this.#child;
    const judge = this.#judge;
    const upTo = this.#sumsUpTo;
    const list = this.#listFor(tiles);
    const code = codeAt(parent, first, row);
    const score = this.#field(SCORE) + pointsFor(size);
    const before = this.#field(COLUMNS);
    const count = this.#field(COUNTS + code);
    judge.base = judge.byFullness = judge.byStake = 0;
    judge.add(upTo, SUMS * before, 1);
    judge.weighColour(code, count, -1);
    judge.weighColour(code, count - size, 1);

    let emptied = false;
    for (let column = first; column <= last; column++) emptied = dropRows(child, column, rows[column] ?? 0) || emptied;
    const columns = emptied ? closeColumns(child, before) : before;
    const from = Math.max(1, first - 1);
    const to = Math.min(before, last + 1);
    judge.add(upTo, SUMS * to, -1);
    judge.add(upTo, SUMS * (from - 1), 1);
    for (let column = from; column <= to - (before - columns); column++) judge.weighColumn(child, column);
    const worth = score + judge.worthWith(tiles, this.#field(COUNTS + SAVED) - (code === SAVED ? size : 0));

    if (worth > list.bar && this.#isNew(hashOf(child, 1, columns), score)) {
      const fields = this.#fields;
      child[fields + COLUMNS] = columns;
      child[fields + SCORE] = score;
      child[fields + PARENT] = id;
      child[fields + MOVE] = (first << ROW_BITS) | row;
      child[fields + COUNTS + code] = count - size;
      list.add(child, worth);
      child[fields + COUNTS + code] = count;
    }
    for (let at = PLANES * first; at < PLANES * ((emptied ? before : last) + 1); at++) child[at] = parent[at] ?? 0;
  }

  /** Zero marks a free place, so a score is kept as one more. */
  #isNew(hash: number, score: number): boolean {
    const seen = this.#seen;
    const at = (hash << 1) & (seen.length - 1);
    if (seen[at] === hash && (seen[at + 1] ?? 0) > score) return false;
    seen[at] = hash;
    seen[at + 1] = score + 1;
    return true;
  }
}

export function beamSearch(position: Position, plan: BeamPlan): Beamed {
  return new Beam(position, plan).run();
}
