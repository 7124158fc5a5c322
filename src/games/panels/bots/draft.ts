import { COLUMNS, EMPTY, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { levelOf, SWAP_FRAMES } from "../rules/engine/levels.ts";
import type { Sight } from "./sight.ts";
import { dropColumn, isMatchedAt, isMovable, type Sketch } from "./sketch.ts";

/** A swap of the cell `at` with its right neighbour, and the colours that the two should then hold. */
export interface Swap {
  readonly at: number;
  readonly left: number;
  readonly right: number;
}

function cursorSteps(from: number, to: number): number {
  return Math.abs(rowAt(from) - rowAt(to)) + Math.abs((from % COLUMNS) - (to % COLUMNS));
}

/** A few swaps tried on a sketch. One draft serves a whole search, and is wiped between tries. */
export class Draft {
  readonly sketch: Sketch = new Uint8Array(VISIBLE_CELLS);
  swaps: Swap[] = [];
  /** From now to the last swap. */
  frames = 0;
  matched = false;
  readonly #sight: Sight;
  readonly #gap: number;
  readonly #hover: number;
  #landed = 0;

  constructor(sight: Sight, gap: number) {
    this.#sight = sight;
    this.#gap = gap;
    this.#hover = SWAP_FRAMES + levelOf(sight.stack.level).hover;
    this.sketch.set(sight.sketch);
  }

  wipe(): void {
    if (this.swaps.length > 0) {
      this.sketch.set(this.#sight.sketch);
      this.swaps = [];
    }
    this.frames = 0;
    this.matched = false;
    this.#landed = this.#sight.wait;
  }

  /** Whether the panel got there. It stops at an obstacle, at a match, and where it falls. */
  drag(from: number, to: number): boolean {
    const colour = this.sketch[from];
    const way = Math.sign(to - from);
    for (let at = from; at !== to; at += way) {
      if (this.matched || this.sketch[at] !== colour || !this.#swap(Math.min(at, at + way))) return false;
    }
    return true;
  }

  /** Fills these cells with one colour, each from its own row, or stops at an earlier match. */
  line(cells: readonly number[], colour: number): boolean {
    for (let done = 0; done < cells.length && !this.matched; done++) {
      const to = cells[done] ?? 0;
      if (this.sketch[to] === colour) continue;
      const left = this.#nearest(to, -1, colour, cells);
      const right = this.#nearest(to, 1, colour, cells);
      if (Math.min(left, right) === COLUMNS) return false;
      if (!this.drag(left <= right ? to - left : to + right, to)) return this.matched;
    }
    return true;
  }

  /** How far along the row a spare panel of this colour is, or `COLUMNS`. */
  #nearest(to: number, way: number, colour: number, line: readonly number[]): number {
    const room = way < 0 ? to % COLUMNS : COLUMNS - 1 - (to % COLUMNS);
    for (let distance = 1; distance <= room; distance++) {
      const at = to + way * distance;
      if (this.sketch[at] === colour) return line.includes(at) ? COLUMNS : distance;
    }
    return COLUMNS;
  }

  #swap(at: number): boolean {
    const { sketch, swaps } = this;
    const left = sketch[at] ?? EMPTY;
    const right = sketch[at + 1] ?? EMPTY;
    if (left === right || !isMovable(left) || !isMovable(right)) return false;
    const cursor = swaps.at(-1)?.at ?? this.#sight.stack.cursor;
    this.frames = Math.max(this.#landed, this.frames + this.#gap * (cursorSteps(cursor, at) + 1));
    swaps.push({ at, left, right });
    sketch[at] = right;
    sketch[at + 1] = left;
    const column = at % COLUMNS;
    const fall =
      left === EMPTY || right === EMPTY ? Math.max(dropColumn(sketch, column), dropColumn(sketch, column + 1)) : 0;
    if (fall > 0) this.#landed = this.frames + this.#hover + fall;
    const [lowest, highest] = fall > 0 ? [column, VISIBLE_CELLS - 1] : [at, at];
    for (let cell = lowest; cell <= highest; cell += COLUMNS) {
      this.matched ||= isMatchedAt(sketch, cell) || isMatchedAt(sketch, cell + 1);
    }
    return true;
  }
}
