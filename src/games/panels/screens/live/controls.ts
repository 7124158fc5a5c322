// Turns one player's key presses and drags into the input that SameGame's engine takes on each frame.

import { BLOCK, COLUMNS, colourOf, EMPTY, phaseOf, RESTING, ROWS, SWAPPING } from "../../rules/engine/cell.ts";
import { pointAt, SWAP } from "../../rules/engine/input.ts";
import { COUNTDOWN, RISE_STEPS } from "../../rules/engine/levels.ts";
import type { Stack } from "../../rules/engine/stack.ts";
import { canSwap } from "../../rules/engine/swap.ts";

const MAX_QUEUE = 20;

interface Drag {
  /** The dragged panel's row, counted from the first row ever generated, so that it stays right as the stack rises. */
  readonly row: number;
  readonly colour: number;
  column: number;
  goal: number;
  released: boolean;
}

/** Queues one player's presses, so that none is lost however short it is. */
export class Controls {
  #held = 0;
  #queue: number[] = [];
  #drag: Drag | undefined;

  press(key: number): void {
    if (key !== SWAP) this.#held |= key;
    this.#enqueue(this.#held | key);
  }

  release(key: number): void {
    if ((this.#held & key) === 0) return;
    this.#held &= ~key;
    this.#enqueue(this.#held);
  }

  releaseAll(): void {
    this.#held = 0;
    this.#queue = [];
    this.#drag = undefined;
  }

  /** Starts a drag. `x` and `y` are in cells, from the bottom left corner of the playfield. */
  grab(stack: Stack, x: number, y: number): void {
    const row = Math.floor(y - stack.lift / RISE_STEPS);
    const column = columnAt(x);
    const colour = colourOf(stack.cells[row * COLUMNS + column] ?? EMPTY);
    const panel = row < ROWS && colour !== EMPTY && colour !== BLOCK && stack.frame >= stack.start + COUNTDOWN;
    this.#drag = panel ? { row: row - stack.rowsRisen, colour, column, goal: column, released: false } : undefined;
  }

  dragTo(x: number): void {
    if (this.#drag && !this.#drag.released) this.#drag.goal = columnAt(x);
  }

  /** Ends the drag. The panel still goes as far as it was dragged. */
  drop(): void {
    if (this.#drag) this.#drag.released = true;
  }

  read(stack: Stack): number {
    return this.#queue.shift() ?? this.#held | this.#dragInput(stack);
  }

  #enqueue(input: number): void {
    if (this.#queue.length < MAX_QUEUE) this.#queue.push(input);
  }

  #dragInput(stack: Stack): number {
    const drag = this.#drag;
    if (!drag) return 0;
    const index = (drag.row + stack.rowsRisen) * COLUMNS + drag.column;
    const cell = stack.cells[index] ?? EMPTY;
    const direction = Math.sign(drag.goal - drag.column);
    const left = direction < 0 ? index - 1 : index;
    if (phaseOf(cell) === SWAPPING) return 0;
    const gone = phaseOf(cell) !== RESTING || colourOf(cell) !== drag.colour;
    const moves = !gone && direction !== 0 && canSwap(stack, left);
    if (gone || (drag.released && !moves)) this.#drag = undefined;
    if (!moves) return 0;
    drag.column += direction;
    return pointAt(left) | SWAP;
  }
}

function columnAt(x: number): number {
  return Math.min(COLUMNS - 1, Math.max(0, Math.floor(x)));
}
