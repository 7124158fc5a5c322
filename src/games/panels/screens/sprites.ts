// The pictures that the renderer copies, and how it draws a garbage block and the burst of a panel.

import { must } from "../../../kernel/result.ts";
import { oval, type Shape } from "../../../ui/tile-art.ts";
import { COLUMNS, ROWS, rowAt } from "../rules/engine/cell.ts";
import type { Block } from "../rules/engine/stack.ts";
import { BLOCK_FACE, blockShapes } from "./block-shapes.ts";
import { CELL, type SpriteCanvas } from "./canvas.ts";
import { BURST_FRAMES, type Burst, type Fall, SQUASH_FRAMES } from "./motion.ts";
import { PANEL_LOOKS, type PanelFace, panelShapes } from "./panel-shapes.ts";

/** A block's rounded corners need this much of a row, so a thinner block is drawn flattened. */
const MIN_BLOCK_ROWS = 0.5;
/** A breaking block's bottom row melts away in its last frames. */
const MELT_FRAMES = 12;
/** The share of its height that a panel loses as it lands. */
const DEEPEST_SQUASH = 0.24;
const SHARDS = 6;
/** In cells. */
const LARGEST_FACE = 2.6;

const panelsWith = (face: PanelFace): Shape[][] => PANEL_LOOKS.map((_, index) => panelShapes(index + 1, face));
export const PANELS = { plain: panelsWith("plain"), lit: panelsWith("lit"), startled: panelsWith("startled") };
const SHARD_SHAPES = PANEL_LOOKS.map(([fill, , sign]): Shape[] => [[sign, fill]]);
const RING: readonly Shape[] = [[oval(50, 50, 48) + oval(50, 50, 41), "#fff"]];
const FLASH: readonly Shape[] = [["M50 0q4 46 50 50-46 4-50 50-4-46-50-50 46-4 50-50z", "#fff"]];

/** The height of a row's middle, in the canvas's units. */
export const yOf = (row: number): number => (ROWS - 0.5 - row) * CELL;

/** The share of its height that a thing has lost. It is negative while it is stretched, in a fall or a rebound. */
export function squashOf(fall: Fall | undefined): number {
  if (!fall) return 0;
  if (fall.lag > 0) return -Math.min(0.1, fall.speed * 0.2);
  const left = fall.squash / SQUASH_FRAMES;
  return DEEPEST_SQUASH * left * Math.cos((1 - left) * 1.5 * Math.PI);
}

export function drawBurst(canvas: SpriteCanvas, { cell, colour, age }: Burst): void {
  const [x, y] = [((cell % COLUMNS) + 0.5) * CELL, yOf(rowAt(cell))];
  const time = age / BURST_FRAMES;
  const out = 1 - (1 - time) ** 3;
  if (time < 0.5) canvas.drawSprite(RING, x, y, 1 - 2 * time, 0.7 + 1.3 * out);
  if (time < 0.3) canvas.drawSprite(FLASH, x, y, 1, 1.5 - 4.5 * time);
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = (2 * Math.PI * shard) / SHARDS + cell;
    const reach = CELL * (0.2 + out * (shard % 2 ? 0.8 : 1.2));
    const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach + CELL * time * time];
    canvas.drawSprite(must(SHARD_SHAPES[colour - 1]), x + across, y + down, 1, 0.8 * (1 - time * time));
  }
}

const wholeBlocks = new Map<string, Shape[]>();

/** Returns the same shapes for the same block, so that the canvas parses their paths once. */
function shapesOf(width: number, rows: number, steel: boolean | undefined): Shape[] {
  const key = `${width} ${rows} ${steel}`;
  const shapes = wholeBlocks.get(key) ?? blockShapes(width, rows, steel);
  if (Number.isInteger(rows)) wholeBlocks.set(key, shapes);
  return shapes;
}

export function drawBlock(canvas: SpriteCanvas, block: Block, fall: Fall | undefined, still: boolean): void {
  const { column, width, height, breaking, steel } = block;
  const row = block.row + (fall?.lag ?? 0);
  const tremble = still ? 0 : Math.sin(breaking) * 3;
  const melted = breaking > 0 ? Math.max(0, 1 - breaking / MELT_FRAMES) : 0;
  const squash = Math.max(0, squashOf(fall));
  const left = height - melted;
  const rows = Math.max(MIN_BLOCK_ROWS, left);
  const alpha = breaking > 0 ? 0.6 + 0.4 * melted : 1;
  const top = yOf(row + height - 0.5 - squash);
  canvas.fill(shapesOf(width, rows, steel), column * CELL + tremble, top, alpha, 1, Math.max(0, left - squash) / rows);
  const seen = Math.min(left, Math.max(1, ROWS - row - melted));
  const [x, y] = [(column + width / 2) * CELL + tremble, yOf(row + melted + (seen - 1 - squash) / 2)];
  const size = Math.min(LARGEST_FACE, 0.95 * width, 0.95 * seen);
  canvas.fill(BLOCK_FACE, x - (size * CELL) / 2, y - (size * CELL) / 2, 1, size);
}
