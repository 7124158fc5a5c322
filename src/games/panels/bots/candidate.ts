// A candidate plan of the bot: a few swaps applied to a simplified grid, with the time that they would take.

import { COLUMNS, EMPTY, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { levelOf, SWAP_FRAMES } from "../rules/engine/levels.ts";
import type { Forecast } from "./forecast.ts";
import { dropColumn, type Grid, isMatchedAt, isMovable } from "./grid.ts";

/** A swap of the cell `at` with its right neighbour, and the colours that the two should then hold. */
export interface Swap {
  readonly at: number;
  readonly left: number;
  readonly right: number;
}

function cursorSteps(from: number, to: number): number {
  return Math.abs(rowAt(from) - rowAt(to)) + Math.abs((from % COLUMNS) - (to % COLUMNS));
}

/** One instance serves a whole search, to avoid allocation. It is reset before each candidate. */
export class Candidate {
  readonly grid: Grid = new Uint8Array(VISIBLE_CELLS);
  swaps: Swap[] = [];
  /** The frames from now to the last swap. */
  frames = 0;
  matched = false;
  readonly #forecast: Forecast;
  readonly #keyInterval: number;
  readonly #hover: number;
  #landed = 0;

  constructor(forecast: Forecast, keyInterval: number) {
    this.#forecast = forecast;
    this.#keyInterval = keyInterval;
    this.#hover = SWAP_FRAMES + levelOf(forecast.stack.level).hover;
    this.grid.set(forecast.grid);
  }

  reset(): void {
    if (this.swaps.length > 0) {
      this.grid.set(this.#forecast.grid);
      this.swaps = [];
    }
    this.frames = 0;
    this.matched = false;
    this.#landed = this.#forecast.wait;
  }

  /**
   * Moves a panel along its row, and returns whether it arrived. It stops at an obstacle, at a match, or where it
   * falls.
   */
  drag(from: number, to: number): boolean {
    const colour = this.grid[from];
    const direction = Math.sign(to - from);
    for (let at = from; at !== to; at += direction) {
      if (this.matched || this.grid[at] !== colour || !this.#swap(Math.min(at, at + direction))) return false;
    }
    return true;
  }

  /**
   * Fills these cells with one colour, each from its own row, or stops at an earlier match. Returns false if it cannot.
   */
  fillLine(cells: readonly number[], colour: number): boolean {
    for (let done = 0; done < cells.length && !this.matched; done++) {
      const to = cells[done] ?? 0;
      if (this.grid[to] === colour) continue;
      const left = this.#nearest(to, -1, colour, cells);
      const right = this.#nearest(to, 1, colour, cells);
      if (Math.min(left, right) === COLUMNS) return false;
      if (!this.drag(left <= right ? to - left : to + right, to)) return this.matched;
    }
    return true;
  }

  /** How far along the row a spare panel of this colour is, or `COLUMNS`. */
  #nearest(to: number, direction: number, colour: number, line: readonly number[]): number {
    const room = direction < 0 ? to % COLUMNS : COLUMNS - 1 - (to % COLUMNS);
    for (let distance = 1; distance <= room; distance++) {
      const at = to + direction * distance;
      if (this.grid[at] === colour) return line.includes(at) ? COLUMNS : distance;
    }
    return COLUMNS;
  }

  #swap(at: number): boolean {
    const { grid, swaps } = this;
    const left = grid[at] ?? EMPTY;
    const right = grid[at + 1] ?? EMPTY;
    if (left === right || !isMovable(left) || !isMovable(right)) return false;
    const cursor = swaps.at(-1)?.at ?? this.#forecast.stack.cursor;
    this.frames = Math.max(this.#landed, this.frames + this.#keyInterval * (cursorSteps(cursor, at) + 1));
    swaps.push({ at, left, right });
    grid[at] = right;
    grid[at + 1] = left;
    const column = at % COLUMNS;
    const fall =
      left === EMPTY || right === EMPTY ? Math.max(dropColumn(grid, column), dropColumn(grid, column + 1)) : 0;
    if (fall > 0) this.#landed = this.frames + this.#hover + fall;
    const [lowest, highest] = fall > 0 ? [column, VISIBLE_CELLS - 1] : [at, at];
    for (let cell = lowest; cell <= highest; cell += COLUMNS) {
      this.matched ||= isMatchedAt(grid, cell) || isMatchedAt(grid, cell + 1);
    }
    return true;
  }
}
