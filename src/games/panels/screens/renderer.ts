// Draws one frame of a SameGame stack on a canvas: panels, garbage blocks, the cursor and their animations.

import { must } from "../../../kernel/result.ts";
import type { Shape } from "../../../ui/tile-art.ts";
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
  ROWS,
  rankOf,
  rowAt,
  SWAPPING,
  sizeOf,
  timerOf,
} from "../rules/engine/cell.ts";
import { popsAt } from "../rules/engine/gravity.ts";
import { clearFrames, levelOf, RISE_STEPS, SWAP_FRAMES } from "../rules/engine/levels.ts";
import { hasToppedOut } from "../rules/engine/rounds.ts";
import type { Block, Stack } from "../rules/engine/stack.ts";
import { CELL, type SpriteCanvas } from "./canvas.ts";
import { WARNING_ROW } from "./live/hud-state.ts";
import {
  BLOCK_FACE,
  blockShapes,
  COLOUR_COUNT,
  CURSOR,
  type Mood,
  PLAYFIELD_COLOUR,
  panelShapes,
  steelShapes,
} from "./shapes.ts";

/** A block's rounded corners need this much of a row, so a thinner block is drawn flattened. */
const MIN_BLOCK_ROWS = 0.5;
const POP_FRAMES = 6;
/** The length of one flash of a clearing panel, slow enough to stay under three flashes a second. */
const FLASH_FRAMES = 11;
const DIMMED = 0.38;
/** A row that comes in lights up, and a freed panel grows, in so many frames. */
const ENTRY_FRAMES = 6;
/** A breaking block's bottom row melts away in its last frames. */
const MELT_FRAMES = 12;
/** How much a column's bounce may grow or shrink in a frame. */
const BOUNCE_EASE = 1.5;

const yOf = (row: number): number => (ROWS - 0.5 - row) * CELL;
const panelsOf = (mood: Mood): Shape[][] =>
  Array.from({ length: COLOUR_COUNT }, (_, index) => panelShapes(index + 1, mood));
const PANELS = { plain: panelsOf("plain"), lit: panelsOf("lit"), startled: panelsOf("startled") };

/** Draws one playfield, and keeps its animations' state from frame to frame. */
export class Renderer {
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  // What the last frames showed, so that nothing starts or stops with a jump.
  readonly #bounces = new Float32Array(COLUMNS);
  readonly #sinceBlock = new Uint8Array(CELLS).fill(ENTRY_FRAMES);
  #sinceRow = ENTRY_FRAMES;
  #rowsRisen = 0;
  #frame = 0;

  draw(stack: Stack, canvas: SpriteCanvas): void {
    this.#updateAnimations(stack);
    const shake = this.#reducedMotion ? 0 : Math.sin(stack.shake * 0.9) * Math.min(stack.shake, 24) * 0.6;
    canvas.clear(PLAYFIELD_COLOUR, shake - (stack.lift * CELL) / RISE_STEPS);
    for (let column = 0; column < COLUMNS; column++) {
      const nextPanel = PANELS.plain[(stack.rows.row[column] ?? 0) - 1];
      if (nextPanel) canvas.drawSprite(nextPanel, (column + 0.5) * CELL, yOf(-1), DIMMED);
    }
    for (let index = 0; index < CELLS; index++) this.#drawPanel(stack, index, canvas);
    for (const block of stack.blocks) this.#drawBlock(block, canvas);
    if (!hasToppedOut(stack))
      canvas.drawSprite(CURSOR, ((stack.cursor % COLUMNS) + 1) * CELL, yOf(rowAt(stack.cursor)), 1, 1, 2);
  }

  #updateAnimations(stack: Stack): void {
    const { cells, frame, rowsRisen } = stack;
    const passed = Math.abs(frame - this.#frame);
    // After a jump in a replay, or on a stack that has stopped, nothing must stay half-way.
    const still = this.#reducedMotion || passed > ENTRY_FRAMES || hasToppedOut(stack);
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
    const bounce = Math.abs(Math.sin(stack.frame * 0.17)) * (this.#bounces[column] ?? 0);
    let gone = 0;
    if (phaseOf(cell) === SWAPPING) {
      x += ((rankOf(cell) === FROM_LEFT ? -1 : 1) * timerOf(cell)) / (SWAP_FRAMES + 1);
    } else if (phaseOf(cell) === CLEARING) {
      const level = levelOf(stack.level);
      const age = clearFrames(level, sizeOf(cell)) - timerOf(cell);
      if (age >= level.flash) sprites = PANELS.startled;
      else if (this.#reducedMotion || Math.floor(age / FLASH_FRAMES) % 2 === 0) sprites = PANELS.lit;
      gone = Math.min(1, Math.max(0, 1 - (timerOf(cell) - popsAt(cell, level)) / POP_FRAMES));
    }
    const scale = this.#reducedMotion ? 1 : (this.#sinceBlock[index] ?? 0) / ENTRY_FRAMES + gone * 0.5;
    const lit = index < COLUMNS ? this.#sinceRow / ENTRY_FRAMES : 1;
    const alpha = (1 - gone) * (DIMMED + (1 - DIMMED) * lit);
    canvas.drawSprite(must(sprites[colour - 1]), x * CELL, yOf(rowAt(index)) - bounce, alpha, scale);
  }

  #drawBlock({ row, column, width, height, breaking, steel }: Block, canvas: SpriteCanvas): void {
    const tremble = this.#reducedMotion ? 0 : Math.sin(breaking) * 3;
    const melted = breaking > 0 ? Math.max(0, 1 - breaking / MELT_FRAMES) : 0;
    const left = height - melted;
    const rows = Math.max(MIN_BLOCK_ROWS, left);
    const slab = (steel ? steelShapes : blockShapes)(width, rows);
    const alpha = breaking > 0 ? 0.6 + 0.4 * melted : 1;
    canvas.fill(slab, column * CELL + tremble, yOf(row + height - 0.5), alpha, left / rows);
    const seen = Math.min(left, Math.max(1, ROWS - row - melted));
    const middle = (column + width / 2) * CELL + tremble;
    canvas.drawSprite(BLOCK_FACE, middle, yOf(row + melted + (seen - 1) / 2), 1, Math.min(1.4, 0.9 * seen));
  }
}
