// What the renderer remembers from frame to frame, to ease what the engine does at once. The engine drops a panel by a
// whole cell a frame. Here it is drawn a little behind that, gathers speed, and squashes as it lands.

import {
  BLOCK,
  CELLS,
  CLEARING,
  COLUMNS,
  colourOf,
  EMPTY,
  FALLING,
  HOVERING,
  phaseOf,
  ROWS,
  SWAPPING,
  timerOf,
} from "../rules/engine/cell.ts";
import { popsAt } from "../rules/engine/gravity.ts";
import { levelOf } from "../rules/engine/levels.ts";
import type { Block, Stack } from "../rules/engine/stack.ts";

/** The speed that a falling panel gains on each frame, in rows a frame. A fall of any height ends at most six frames after the engine's. */
const GRAVITY = 0.1;
export const SQUASH_FRAMES = 10;
/** How many frames a clearing panel swells before it pops. */
export const SWELL_FRAMES = 4;
/** How many frames the shards of a popped panel stay on screen. */
export const SHARD_FRAMES = 26;

export interface Fall {
  /** How many rows above its cell a thing is drawn. */
  lag: number;
  speed: number;
  /** The frames of its squash that are left. */
  squash: number;
}

/** A panel that has cleared, whose shards are still flying. `age` is in frames. */
export interface PoppedPanel {
  readonly cell: number;
  readonly colour: number;
  age: number;
}

/** Plays `frames` of a fall, during which the engine dropped the thing by `rows`. `floor` is the lag of what lies under it. */
function advance(fall: Fall, rows: number, frames: number, floor: number): void {
  fall.lag += rows;
  for (let frame = 0; frame < frames; frame++) {
    if (fall.lag === 0) {
      fall.squash = Math.max(0, fall.squash - 1);
      continue;
    }
    fall.speed += GRAVITY;
    fall.lag = Math.max(0, Math.min(floor, fall.lag), fall.lag - fall.speed);
    if (fall.lag === 0) Object.assign(fall, { speed: 0, squash: SQUASH_FRAMES });
  }
}

const isPanel = (cell: number): boolean => colourOf(cell) !== EMPTY && colourOf(cell) !== BLOCK;
const mayFall = (cell: number): boolean => phaseOf(cell) === HOVERING || phaseOf(cell) === FALLING;

export class Motion {
  /** The fall of the panel in each cell, if it is not at rest. */
  falls: (Fall | undefined)[] = [];
  readonly blockFalls = new Map<Block, Fall & { row: number }>();
  poppedPanels: PoppedPanel[] = [];
  /** Whether anything is still falling, squashed or popping. */
  moving = false;
  /** Whether a panel came to rest in the last frames that were followed. */
  landed = false;
  readonly #before = new Int32Array(CELLS);

  /** Whether the cells differ from those last seen. */
  hasChanged({ cells }: Stack): boolean {
    return cells.some((cell, index) => cell !== this.#before[index]);
  }

  /** Puts everything where the engine has it, as after a jump in a replay. */
  reset({ cells }: Stack): void {
    this.#before.set(cells);
    this.blockFalls.clear();
    [this.falls, this.poppedPanels, this.moving, this.landed] = [[], [], false, false];
  }

  /** Follows a stack over the `frames` since the last call, during which `risen` rows came in. */
  follow(stack: Stack, frames: number, risen: number): void {
    const shift = risen * COLUMNS;
    if (shift > 0) this.#before.copyWithin(shift, 0).fill(EMPTY, 0, shift);
    this.poppedPanels = this.poppedPanels
      .map((popped) => ({ ...popped, cell: popped.cell + shift, age: popped.age + frames }))
      .filter(({ age }) => age < SHARD_FRAMES);
    const falls: typeof this.falls = [];
    this.landed = false;
    for (let column = 0; column < COLUMNS; column++) this.#followColumn(stack, column, frames, shift, falls);
    this.falls = falls;
    this.moving = this.#followBlocks(stack, frames) || falls.length > 0 || this.poppedPanels.length > 0;
    this.#before.set(stack.cells);
  }

  /** Panels keep their order in a column, so from the bottom up each is the lowest earlier one of its colour that is left. */
  #followColumn(stack: Stack, column: number, frames: number, shift: number, falls: (Fall | undefined)[]): void {
    let lowestLeft = 0;
    for (let row = 0; row <= ROWS; row++) {
      const index = row * COLUMNS + column;
      const cell = stack.cells[index] ?? EMPTY;
      this.#notePop(stack, index, frames);
      if (!isPanel(cell) || phaseOf(cell) === SWAPPING) continue;
      for (let from = Math.max(row, lowestLeft); from <= row + frames; from++) {
        const earlier = this.#before[from * COLUMNS + column] ?? EMPTY;
        if (colourOf(earlier) !== colourOf(cell) || (from > row && !mayFall(earlier))) continue;
        lowestLeft = from + 1;
        const known = this.falls[from * COLUMNS + column - shift];
        if (!known && from === row) break;
        const fall = known ?? { lag: 0, speed: 0, squash: 0 };
        const wasInAir = fall.lag > 0 || from > row;
        advance(fall, from - row, frames, falls[index - COLUMNS]?.lag ?? 0);
        this.landed ||= wasInAir && fall.lag === 0;
        if (fall.lag > 0 || fall.squash > 0) falls[index] = fall;
        break;
      }
    }
  }

  #notePop({ level }: Stack, index: number, frames: number): void {
    const earlier = this.#before[index] ?? EMPTY;
    if (phaseOf(earlier) !== CLEARING) return;
    const framesToGo = timerOf(earlier) - popsAt(earlier, levelOf(level));
    if (framesToGo > 0 && framesToGo <= frames)
      this.poppedPanels.push({ cell: index, colour: colourOf(earlier), age: frames - framesToGo });
  }

  /** Returns whether any block is moving. */
  #followBlocks({ blocks }: Stack, frames: number): boolean {
    let moving = false;
    for (const block of this.blockFalls.keys()) if (!blocks.includes(block)) this.blockFalls.delete(block);
    for (const block of blocks) {
      const fall = this.blockFalls.get(block) ?? { lag: 0, speed: 0, squash: 0, row: block.row };
      advance(fall, Math.max(0, fall.row - block.row), frames, 0);
      fall.row = block.row;
      this.blockFalls.set(block, fall);
      moving ||= fall.lag > 0 || fall.squash > 0;
    }
    return moving;
  }
}
