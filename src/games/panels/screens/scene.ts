import { Container, NineSliceSprite, Sprite, Texture } from "pixi.js";
import { must } from "../../../kernel/result.ts";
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
import { isDown } from "../rules/engine/series.ts";
import type { Block, Stack } from "../rules/engine/stack.ts";
import { WARNING_ROW } from "./live/readout.ts";
import { CELL, CURSOR_MARGIN, textures } from "./textures.ts";

/** No more fit: the narrowest is a third of a row. */
const MOST_BLOCKS = 3 * (ROWS + 1);
const CORNER = 30;
const POP_FRAMES = 6;
/** Slow enough to stay under three flashes a second. */
const FLASH_FRAMES = 11;
const DIMMED = 0.38;
/** A row that comes in lights up, and a freed panel grows, in so many frames. */
const ENTRY_FRAMES = 6;
/** A breaking block's bottom row melts away in its last frames. */
const MELT_FRAMES = 12;
/** How much a column's bounce may grow or shrink in a frame. */
const HOP_EASE = 1.5;

const yOf = (row: number): number => (ROWS - 0.5 - row) * CELL;
const centred = (texture: Texture): Sprite => new Sprite({ texture, anchor: 0.5 });

/** The sprites of one well. All are made at the start, so that drawing a frame allocates nothing. */
export class Scene {
  readonly root = new Container();
  readonly #art = textures();
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  readonly #panels = Array.from({ length: CELLS }, () => centred(Texture.EMPTY));
  readonly #coming = Array.from({ length: COLUMNS }, () => centred(Texture.EMPTY));
  readonly #scowls = Array.from({ length: MOST_BLOCKS }, () => centred(this.#art.scowl));
  readonly #slabs = this.#scowls.map(
    () =>
      new NineSliceSprite({
        texture: this.#art.block,
        leftWidth: CORNER,
        rightWidth: CORNER,
        topHeight: CORNER,
        bottomHeight: CORNER,
      }),
  );
  readonly #cursor = new Sprite(this.#art.cursor);
  // What the last frames showed, so that nothing starts or stops with a jump.
  readonly #hops = new Float32Array(COLUMNS);
  readonly #sinceBlock = new Uint8Array(CELLS).fill(ENTRY_FRAMES);
  #sinceRow = ENTRY_FRAMES;
  #rowsRisen = 0;
  #frame = 0;

  constructor() {
    this.root.addChild(...this.#coming, ...this.#panels, ...this.#slabs, ...this.#scowls, this.#cursor);
  }

  show(stack: Stack): void {
    this.#remember(stack);
    const shake = this.#calm ? 0 : Math.sin(stack.shake * 0.9) * Math.min(stack.shake, 24) * 0.6;
    this.root.y = shake - (stack.lift * CELL) / RISE_STEPS;
    for (let index = 0; index < CELLS; index++) this.#showPanel(stack, index);
    for (let index = 0; index < MOST_BLOCKS; index++) this.#showBlock(stack.blocks[index], index);
    for (let column = 0; column < COLUMNS; column++) {
      const sprite = must(this.#coming[column]);
      sprite.texture = this.#art.plain[(stack.rows.row[column] ?? 0) - 1] ?? Texture.EMPTY;
      sprite.position.set((column + 0.5) * CELL, yOf(-1));
      sprite.alpha = DIMMED;
    }
    this.#cursor.visible = !isDown(stack);
    this.#cursor.x = (stack.cursor % COLUMNS) * CELL - CURSOR_MARGIN;
    this.#cursor.y = yOf(rowAt(stack.cursor) + 0.5) - CURSOR_MARGIN;
  }

  #remember(stack: Stack): void {
    const { cells, frame, rowsRisen } = stack;
    const passed = Math.abs(frame - this.#frame);
    // After a jump in a replay, or on a stack that has stopped, nothing must stay half-way.
    const still = this.#calm || passed > ENTRY_FRAMES || isDown(stack);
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
      const now = this.#hops[column] ?? 0;
      const change = (tall ? (stack.stop > 0 ? 3 : 11) : 0) - now;
      this.#hops[column] = now + Math.sign(change) * Math.min(Math.abs(change), HOP_EASE * older);
    }
    this.#frame = frame;
    this.#rowsRisen = rowsRisen;
  }

  #showPanel(stack: Stack, index: number): void {
    const sprite = must(this.#panels[index]);
    const cell = stack.cells[index] ?? EMPTY;
    const colour = colourOf(cell);
    sprite.visible = colour !== EMPTY && colour !== BLOCK;
    if (!sprite.visible) return;
    const column = index % COLUMNS;
    let look = isDown(stack) ? this.#art.startled : this.#art.plain;
    let x = column + 0.5;
    const hop = Math.abs(Math.sin(stack.frame * 0.17)) * (this.#hops[column] ?? 0);
    let gone = 0;
    if (phaseOf(cell) === SWAPPING) {
      x += ((rankOf(cell) === FROM_LEFT ? -1 : 1) * timerOf(cell)) / (SWAP_FRAMES + 1);
    } else if (phaseOf(cell) === CLEARING) {
      const level = levelOf(stack.level);
      const age = clearFrames(level, sizeOf(cell)) - timerOf(cell);
      if (age >= level.flash) look = this.#art.startled;
      else if (this.#calm || Math.floor(age / FLASH_FRAMES) % 2 === 0) look = this.#art.lit;
      gone = Math.min(1, Math.max(0, 1 - (timerOf(cell) - popsAt(cell, level)) / POP_FRAMES));
    }
    sprite.texture = look[colour - 1] ?? this.#art.block;
    sprite.position.set(x * CELL, yOf(rowAt(index)) - hop);
    sprite.scale.set(this.#calm ? 1 : (this.#sinceBlock[index] ?? 0) / ENTRY_FRAMES + gone * 0.5);
    const lit = index < COLUMNS ? this.#sinceRow / ENTRY_FRAMES : 1;
    sprite.alpha = (1 - gone) * (DIMMED + (1 - DIMMED) * lit);
  }

  #showBlock(block: Block | undefined, index: number): void {
    const slab = must(this.#slabs[index]);
    const scowl = must(this.#scowls[index]);
    slab.visible = block !== undefined;
    scowl.visible = slab.visible;
    if (!block) return;
    const { row, column, width, height, breaking } = block;
    const tremble = this.#calm ? 0 : Math.sin(breaking) * 3;
    slab.texture = block.steel ? this.#art.steel : this.#art.block;
    const melted = breaking > 0 ? Math.max(0, 1 - breaking / MELT_FRAMES) : 0;
    const left = height - melted;
    slab.setSize(width * CELL, left * CELL);
    slab.position.set(column * CELL + tremble, yOf(row + height - 0.5));
    slab.alpha = breaking > 0 ? 0.6 + 0.4 * melted : 1;
    const seen = Math.min(left, Math.max(1, ROWS - row - melted));
    scowl.position.set((column + width / 2) * CELL + tremble, yOf(row + melted + (seen - 1) / 2));
    scowl.scale.set(Math.min(1.4, 0.9 * seen));
  }
}
