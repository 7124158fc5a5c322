// The pictures that the renderer copies, and how it draws a garbage block and the shards of a popped panel.

import { must } from "../../../kernel/result.ts";
import { oval } from "../../../ui/paths.ts";
import { COLUMNS, ROWS, rowAt } from "../rules/engine/cell.ts";
import type { Block } from "../rules/engine/stack.ts";
import { BLOCK_FACE, blockShapes } from "./block-shapes.ts";
import { CELL, type Sprite, type SpriteCanvas } from "./canvas.ts";
import { type Fall, type PoppedPanel, SHARD_FRAMES, SQUASH_FRAMES } from "./motion.ts";
import { CURSOR, PANEL_LOOKS, type PanelFace, panelShapes } from "./panel-shapes.ts";

/** How many frames a breaking block's bottom row takes to melt away. */
const MELT_FRAMES = 12;
/** The share of its height that a panel loses as it lands. */
const DEEPEST_SQUASH = 0.24;
const SHARDS = 6;

const panelsWith = (face: PanelFace): Sprite[] =>
  PANEL_LOOKS.map((_, index) => ({ shapes: panelShapes(index + 1, face) }));
export const PANELS = { plain: panelsWith("plain"), lit: panelsWith("lit"), startled: panelsWith("startled") };
export const CURSOR_SPRITE: Sprite = { shapes: CURSOR, columns: 2 };
const SHARD_SHAPES = PANEL_LOOKS.map(([fill, , sign]): Sprite => ({ shapes: [[sign, fill]] }));
const RING: Sprite = { shapes: [[oval(50, 50, 46) + oval(50, 50, 39), "#fff"]] };
const FLASH: Sprite = { shapes: [["M50 0q4 46 50 50-46 4-50 50-4-46-50-50 46-4 50-50z", "#fff"]] };
/** A block's face, for a block one, two, and three or more cells high. */
const FACES = [0.95, 1.9, 2.6].map((scale): Sprite => ({ shapes: BLOCK_FACE, scale }));

/** The height of a row's middle, in the canvas's units. */
export const yOf = (row: number): number => (ROWS - 0.5 - row) * CELL;

/** The share of its height that a thing has lost. It is negative while it is stretched, in a fall or a rebound. */
export function squashOf(fall: Fall | undefined): number {
  if (!fall) return 0;
  if (fall.lag > 0) return -Math.min(0.1, fall.speed * 0.2);
  const left = fall.squash / SQUASH_FRAMES;
  return DEEPEST_SQUASH * left * Math.cos((1 - left) * 1.5 * Math.PI);
}

export function drawPoppedPanel(canvas: SpriteCanvas, { cell, colour, age }: PoppedPanel): void {
  const [x, y] = [((cell % COLUMNS) + 0.5) * CELL, yOf(rowAt(cell))];
  const time = age / SHARD_FRAMES;
  const out = 1 - (1 - time) ** 3;
  if (time < 0.5) canvas.draw(RING, x, y, 1 - 2 * time, 0.7 + 1.3 * out);
  if (time < 0.3) canvas.draw(FLASH, x, y, 1, 1.5 - 4.5 * time);
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = (2 * Math.PI * shard) / SHARDS + cell;
    const reach = CELL * (0.2 + out * (shard % 2 ? 0.8 : 1.2));
    const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach + CELL * time * time];
    canvas.draw(must(SHARD_SHAPES[colour - 1]), x + across, y + down, 1, 0.8 * (1 - time * time));
  }
}

const blockSprites = new Map<string, Sprite>();

function blockSprite(columns: number, rows: number, steel: boolean | undefined): Sprite {
  const key = `${columns} ${rows} ${steel}`;
  const sprite = blockSprites.get(key) ?? { shapes: blockShapes(columns, rows, steel), columns, rows };
  blockSprites.set(key, sprite);
  return sprite;
}

export function drawBlock(canvas: SpriteCanvas, block: Block, fall: Fall | undefined, still: boolean): void {
  const { column, width, breaking, steel } = block;
  // The rows that are far above the playfield are left out.
  const height = Math.min(block.height, ROWS + 1);
  const melted = breaking > 0 ? Math.max(0, 1 - breaking / MELT_FRAMES) : 0;
  const bottom = block.row + (fall?.lag ?? 0) + melted;
  const rows = Math.max(0, height - melted - Math.max(0, squashOf(fall)));
  const x = (column + width / 2) * CELL + (still ? 0 : Math.sin(breaking) * 3);
  const alpha = breaking > 0 ? 0.6 + 0.4 * melted : 1;
  canvas.draw(blockSprite(width, height, steel), x, yOf(bottom + (rows - 1) / 2), alpha, 1, rows / height);
  const seen = Math.min(height, Math.max(1, ROWS - block.row));
  const face = must(FACES[Math.min(FACES.length, width, seen) - 1]);
  canvas.draw(face, x, yOf(bottom + ((seen * rows) / height - 1) / 2), 1, 1, rows / height);
}
