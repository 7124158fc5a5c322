// Finds the removable groups of tiles on a bit board, for the Chain Shot solver.

import { MAX_SIDE } from "../rules/position.ts";
import { countOnes, matchesAbove, matchesRight } from "./bit-board.ts";

const perColumn = (): Int32Array => new Int32Array(MAX_SIDE + 2);

/** An iterator over a board's groups: call `open`, then `next` until it returns false. It allocates nothing. */
export class GroupFinder {
  /** The group that `next` found: its rows in each column from `first` to `last`. */
  readonly rows = perColumn();
  first = 1;
  last = 0;
  size = 0;
  /** One of the group's rows in its first column. */
  row = 0;
  /**
   * Row masks by column: tiles that match the one above, tiles that match the one to their right, and tiles in groups
   * not yet found.
   */
  readonly #up = perColumn();
  readonly #right = perColumn();
  readonly #unseen = perColumn();
  #columns = 0;

  open(board: Int32Array, columns: number): void {
    this.#columns = columns;
    this.first = 1;
    let left = 0;
    for (let column = 1; column <= columns; column++) {
      const up = matchesAbove(board, column);
      const right = matchesRight(board, column);
      this.#up[column] = up;
      this.#right[column] = right;
      this.#unseen[column] = up | (up << 1) | right | left;
      left = right;
    }
  }

  next(): boolean {
    const { rows } = this;
    const unseen = this.#unseen;
    while (this.first <= this.#columns && unseen[this.first] === 0) this.first++;
    if (this.first > this.#columns) return false;
    this.row = 31 - Math.clz32(unseen[this.first] ?? 0);
    this.#spread();
    this.size = 0;
    for (let column = this.first; column <= this.last; column++) {
      unseen[column] = (unseen[column] ?? 0) & ~(rows[column] ?? 0);
      this.size += countOnes(rows[column] ?? 0);
    }
    return true;
  }

  /** Flood-fills the group: walks right, and steps back wherever the group reaches more of the previous column. */
  #spread(): void {
    const { rows, first } = this;
    const right = this.#right;
    let last = first;
    rows[first] = 1 << this.row;
    for (let column = first; column <= last; ) {
      const up = this.#up[column] ?? 0;
      let held = rows[column] ?? 0;
      for (let before = 0; before !== held; ) {
        before = held;
        held |= ((held & up) << 1) | ((held >> 1) & up);
      }
      rows[column] = held;
      const onward = held & (right[column] ?? 0);
      if (column < last) rows[column + 1] = (rows[column + 1] ?? 0) | onward;
      else if (onward !== 0) rows[++last] = onward;
      const back = column > first ? held & (right[column - 1] ?? 0) & ~(rows[column - 1] ?? 0) : 0;
      if (back === 0) column++;
      else rows[--column] = (rows[column] ?? 0) | back;
    }
    this.last = last;
  }
}
