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
import type { Block, Stack } from "../rules/engine/stack.ts";
import { WARNING_ROW } from "./live/readout.ts";
import { CELL, CURSOR_MARGIN, textures } from "./textures.ts";

/** No more fit: the narrowest is half a row. */
const MOST_BLOCKS = 2 * (ROWS + 1);
const CORNER = 30;
const POP_FRAMES = 6;
/** Slow enough to stay under three flashes a second. */
const FLASH_FRAMES = 11;
const DIMMED = 0.38;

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

  constructor() {
    this.root.addChild(...this.#coming, ...this.#panels, ...this.#slabs, ...this.#scowls, this.#cursor);
  }

  show(stack: Stack): void {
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
    this.#cursor.visible = !stack.lost;
    this.#cursor.x = (stack.cursor % COLUMNS) * CELL - CURSOR_MARGIN;
    this.#cursor.y = yOf(rowAt(stack.cursor) + 0.5) - CURSOR_MARGIN;
  }

  #showPanel(stack: Stack, index: number): void {
    const sprite = must(this.#panels[index]);
    const cell = stack.cells[index] ?? EMPTY;
    const colour = colourOf(cell);
    sprite.visible = colour !== EMPTY && colour !== BLOCK;
    if (!sprite.visible) return;
    const column = index % COLUMNS;
    let look = stack.lost ? this.#art.startled : this.#art.plain;
    let x = column + 0.5;
    let hop = 0;
    let gone = 0;
    if (phaseOf(cell) === SWAPPING) {
      x += ((rankOf(cell) === FROM_LEFT ? -1 : 1) * timerOf(cell)) / (SWAP_FRAMES + 1);
    } else if (phaseOf(cell) === CLEARING) {
      const level = levelOf(stack.level);
      const age = clearFrames(level, sizeOf(cell)) - timerOf(cell);
      if (age >= level.flash) look = this.#art.startled;
      else if (this.#calm || Math.floor(age / FLASH_FRAMES) % 2 === 0) look = this.#art.lit;
      gone = Math.min(1, Math.max(0, 1 - (timerOf(cell) - popsAt(cell, level)) / POP_FRAMES));
    } else if (!this.#calm && !stack.lost && stack.cells[WARNING_ROW * COLUMNS + column] !== EMPTY) {
      hop = Math.abs(Math.sin(stack.frame * 0.17)) * (stack.stop > 0 ? 3 : 11);
    }
    sprite.texture = look[colour - 1] ?? this.#art.block;
    sprite.position.set(x * CELL, yOf(rowAt(index)) - hop);
    sprite.scale.set(this.#calm ? 1 : 1 + gone * 0.5);
    sprite.alpha = 1 - gone;
  }

  #showBlock(block: Block | undefined, index: number): void {
    const slab = must(this.#slabs[index]);
    const scowl = must(this.#scowls[index]);
    slab.visible = block !== undefined;
    scowl.visible = slab.visible;
    if (!block) return;
    const { row, column, width, height, breaking } = block;
    const tremble = this.#calm ? 0 : Math.sin(breaking) * 3;
    slab.setSize(width * CELL, height * CELL);
    slab.position.set(column * CELL + tremble, yOf(row + height - 0.5));
    slab.alpha = breaking > 0 ? 0.6 : 1;
    const seen = Math.max(1, Math.min(height, ROWS - row));
    scowl.position.set((column + width / 2) * CELL + tremble, yOf(row + (seen - 1) / 2));
    scowl.scale.set(seen > 1 ? 1.4 : 0.9);
  }
}
