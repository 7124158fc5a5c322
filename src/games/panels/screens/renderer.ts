// Draws one frame of a SameGame stack on a canvas: panels, garbage blocks, the cursor and their animations.

import { must } from "../../../kernel/result.ts";
import { prefersReducedMotion } from "../../../ui/effects/animate.ts";
import {
  BLOCK,
  CELLS,
  CLEARING,
  COLUMNS,
  colourOf,
  EMPTY,
  FROM_LEFT,
  HOVERING,
  phaseOf,
  rankOf,
  rowAt,
  SWAPPING,
  sizeOf,
  timerOf,
} from "../rules/engine/cell.ts";
import { popsAt } from "../rules/engine/gravity.ts";
import { clearFrames, levelOf, RISE_STEPS, SWAP_FRAMES } from "../rules/engine/levels.ts";
import { hasToppedOut } from "../rules/engine/rounds.ts";
import { isOver, type Stack } from "../rules/engine/stack.ts";
import { CELL, type SpriteCanvas } from "./canvas.ts";
import { WARNING_ROW } from "./live/hud-state.ts";
import { Motion, SWELL_FRAMES } from "./motion.ts";
import { CURSOR_SPRITE, drawBlock, drawPoppedPanel, PANELS, squashOf, yOf } from "./sprites.ts";

/** The length of one flash of a clearing panel, slow enough to stay under three flashes a second. */
const FLASH_FRAMES = 11;
const DIMMED = 0.38;
/** How many frames a new row takes to light up, and a panel freed from a block takes to grow. */
const ENTRY_FRAMES = 6;
/** How much a column's bounce may grow or shrink in a frame. */
const BOUNCE_EASE = 1.5;

/** Draws one playfield, and keeps its animations' state from frame to frame. */
export class Renderer {
  readonly #reducedMotion = prefersReducedMotion();
  // The state of each animation, which is kept between frames so that none starts or stops with a jump.
  readonly #motion = new Motion();
  readonly #bounces = new Float32Array(COLUMNS);
  readonly #sinceBlock = new Uint8Array(CELLS).fill(ENTRY_FRAMES);
  #sinceRow = ENTRY_FRAMES;
  #rowsRisen = 0;
  #frame = 0;
  /** The cursor, lift and top-out last drawn, as a key that lets an unchanged frame be skipped. Undefined while anything moves. */
  #lastDrawnKey: string | undefined;

  /** Moves the animations on to the stack's frame. Returns whether the picture has changed, and whether a panel landed. */
  update(stack: Stack): { changed: boolean; landed: boolean } {
    // A stack that is over counts no more frames, but what was falling or popping must still finish.
    const passed = stack.frame - this.#frame || Number(isOver(stack) && this.#motion.moving);
    const cellsChanged = this.#motion.hasChanged(stack);
    if (passed === 0 && !cellsChanged) return { changed: false, landed: false };
    const risen = stack.rowsRisen - this.#rowsRisen;
    // A jump in a replay ends every animation, so that none is left half-way.
    const jumped = this.#reducedMotion || passed <= 0 || passed > ENTRY_FRAMES || risen < 0;
    if (jumped) this.#motion.reset(stack);
    else if (cellsChanged || this.#motion.moving || !stack.settled) this.#motion.follow(stack, passed, risen);
    this.#updateEntries(stack, jumped || hasToppedOut(stack), passed);

    const bouncing = this.#bounces.some(Boolean);
    const moving =
      this.#motion.moving || !stack.settled || stack.shake > 0 || bouncing || this.#sinceRow < ENTRY_FRAMES;
    const key = moving ? undefined : `${stack.cursor} ${stack.lift} ${hasToppedOut(stack)}`;
    const changed = moving || cellsChanged || key !== this.#lastDrawnKey;
    this.#lastDrawnKey = key;
    return { changed, landed: this.#motion.landed };
  }

  draw(stack: Stack, canvas: SpriteCanvas): void {
    const { blockFalls, poppedPanels } = this.#motion;
    // The engine's shake starts when it lands a block, which is a few frames before that is seen.
    const calm = this.#reducedMotion || stack.blocks.some((block) => (blockFalls.get(block)?.lag ?? 0) > 0);
    const shake = calm ? 0 : Math.sin(stack.shake * 0.9) * Math.min(stack.shake, 24) * 0.6;
    canvas.clear(shake - (stack.lift * CELL) / RISE_STEPS);
    for (let column = 0; column < COLUMNS; column++) {
      const nextPanel = PANELS.plain[(stack.rows.row[column] ?? 0) - 1];
      if (nextPanel) canvas.draw(nextPanel, (column + 0.5) * CELL, yOf(-1), DIMMED);
    }
    for (let index = 0; index < CELLS; index++) this.#drawPanel(stack, index, canvas);
    for (const block of stack.blocks) drawBlock(canvas, block, blockFalls.get(block), this.#reducedMotion);
    for (const popped of poppedPanels) drawPoppedPanel(canvas, popped);
    if (!hasToppedOut(stack))
      canvas.draw(CURSOR_SPRITE, ((stack.cursor % COLUMNS) + 1) * CELL, yOf(rowAt(stack.cursor)));
  }

  #updateEntries(stack: Stack, still: boolean, passed: number): void {
    const { cells, frame, rowsRisen } = stack;
    const older = still ? ENTRY_FRAMES : passed;
    this.#sinceRow = Math.min(ENTRY_FRAMES, (rowsRisen === this.#rowsRisen ? this.#sinceRow : 0) + older);
    for (let index = 0; index < CELLS; index++) {
      const since = Math.min(ENTRY_FRAMES, (this.#sinceBlock[index] ?? 0) + older);
      const freed = phaseOf(cells[index] ?? EMPTY) === HOVERING;
      if (cells[index] === BLOCK) this.#sinceBlock[index] = 0;
      else this.#sinceBlock[index] = freed ? since : ENTRY_FRAMES;
    }
    for (let column = 0; column < COLUMNS; column++) {
      const tall = !still && cells[WARNING_ROW * COLUMNS + column] !== EMPTY && stack.shake === 0;
      const now = this.#bounces[column] ?? 0;
      const change = (tall ? (stack.stop > 0 ? 3 : 11) : 0) - now;
      this.#bounces[column] = now + Math.sign(change) * Math.min(Math.abs(change), BOUNCE_EASE * older);
    }
    this.#frame = frame;
    this.#rowsRisen = rowsRisen;
  }

  #drawPanel(stack: Stack, index: number, canvas: SpriteCanvas): void {
    const cell = stack.cells[index] ?? EMPTY;
    const colour = colourOf(cell);
    if (colour === EMPTY || colour === BLOCK) return;
    const column = index % COLUMNS;
    let sprites = hasToppedOut(stack) ? PANELS.startled : PANELS.plain;
    let x = column + 0.5;
    let scale = this.#reducedMotion ? 1 : (this.#sinceBlock[index] ?? 0) / ENTRY_FRAMES;
    if (phaseOf(cell) === SWAPPING) {
      x += ((rankOf(cell) === FROM_LEFT ? -1 : 1) * timerOf(cell)) / (SWAP_FRAMES + 1);
    } else if (phaseOf(cell) === CLEARING) {
      const level = levelOf(stack.level);
      const age = clearFrames(level, sizeOf(cell)) - timerOf(cell);
      const framesToGo = timerOf(cell) - popsAt(cell, level);
      if (framesToGo <= 0) return;
      if (age >= level.flash) sprites = PANELS.startled;
      else if (this.#reducedMotion || Math.floor(age / FLASH_FRAMES) % 2 === 0) sprites = PANELS.lit;
      if (!this.#reducedMotion) scale += Math.max(0, 1 - framesToGo / (SWELL_FRAMES + 1)) * 0.25;
    }
    const fall = this.#motion.falls[index];
    const squash = squashOf(fall);
    const bounce = Math.abs(Math.sin(stack.frame * 0.17)) * (this.#bounces[column] ?? 0);
    const y = yOf(rowAt(index) + (fall?.lag ?? 0) - squash / 2) - bounce;
    const alpha = index < COLUMNS ? DIMMED + ((1 - DIMMED) * this.#sinceRow) / ENTRY_FRAMES : 1;
    canvas.draw(must(sprites[colour - 1]), x * CELL, y, alpha, scale * (1 + squash / 2), scale * (1 - squash));
  }
}
