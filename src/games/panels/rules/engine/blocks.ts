// Garbage blocks on the board: how they drop in, fall, land and break into panels.

import { BLOCK, CHAIN_FLAG, COLUMNS, EMPTY, HOVERING, inPhase, ROWS, rowAt, TOP_ROW } from "./cell.ts";
import { clearFrames, levelOf } from "./levels.ts";
import { shakeFor } from "./rewards.ts";
import { nextRow } from "./row-generator.ts";
import { type Block, reaches, type Stack, type StepListener } from "./stack.ts";

export type Rectangle = Readonly<Pick<Block, "row" | "column" | "width" | "height" | "steel">>;

function fillCells({ cells }: Stack, { row, column, width, height }: Rectangle, cell: number): void {
  for (let line = row; line < row + height && line <= ROWS; line++) {
    cells.fill(cell, line * COLUMNS + column, line * COLUMNS + column + width);
  }
}

export function addBlock(stack: Stack, rectangle: Rectangle, landed: boolean): void {
  const block = { ...rectangle, falling: !landed, landed, breaking: 0 };
  stack.blocks.push(block);
  stack.settled = false;
  fillCells(stack, block, BLOCK);
}

/** Drops the first garbage in the inbox that is due and that the board allows. A tall block may pass a flat one. */
export function dropBlock(stack: Stack): void {
  const { inbox, frame } = stack;
  if ((inbox[0]?.due ?? Number.POSITIVE_INFINITY) > frame) return;
  if (reaches(stack, TOP_ROW) || stack.blocks.some((block) => block.falling)) return;
  const garbage = inbox.find(({ due, height }) => due <= frame && (height > 1 || !stack.busy));
  if (!garbage) return;
  const { width, height } = garbage;
  const drops = stack.drops[width] ?? 0;
  addBlock(stack, { row: ROWS, column: drops % (COLUMNS - width + 1), width, height }, false);
  stack.drops = stack.drops.with(width, drops + 1);
  stack.inbox = inbox.toSpliced(inbox.indexOf(garbage), 1);
}

function isSupported({ cells, blocks }: Stack, block: Block): boolean {
  const { row, column, width } = block;
  if (row === 0) return true;
  // The board has no cells this high, so only another block can give support.
  if (row > ROWS + 1) return blocks.some((other) => other.row + other.height === row && touch(other, block));
  for (let under = 0; under < width; under++) if (cells[(row - 1) * COLUMNS + column + under] !== EMPTY) return true;
  return false;
}

function freeBottomRow(stack: Stack, block: Block): void {
  const { blockHover } = levelOf(stack.level);
  for (let column = block.column; column < block.column + block.width; column++) {
    const colour = stack.freed.row[column] ?? EMPTY;
    stack.cells[block.row * COLUMNS + column] =
      colour === EMPTY ? EMPTY : inPhase(colour | CHAIN_FLAG, HOVERING, blockHover);
  }
  block.row++;
  block.height--;
  if (block.height === 0) stack.blocks = stack.blocks.filter((other) => other !== block);
}

function advanceBlock(stack: Stack, block: Block, listener: StepListener | undefined): void {
  if (block.breaking > 0) {
    if (--block.breaking === 0) freeBottomRow(stack, block);
    return;
  }
  block.falling = !isSupported(stack, block);
  if (block.falling) {
    fillCells(stack, block, EMPTY);
    block.row--;
    fillCells(stack, block, BLOCK);
  } else if (!block.landed) {
    block.landed = true;
    stack.shake = Math.max(stack.shake, shakeFor(block.width * block.height));
    listener?.landed?.(block);
  }
}

/**
 * Advances by one frame the blocks whose bottom is in `row`. Blocks that break side by side share one generated row of
 * panels, so that no match is ready-made across their seam.
 */
export function advanceBlocks(stack: Stack, row: number, listener: StepListener | undefined): void {
  let generated = false;
  for (const block of stack.blocks) {
    if (block.row !== row) continue;
    if (block.breaking === 1 && !generated) stack.freed = nextRow(stack.freed, levelOf(stack.level).colours);
    generated ||= block.breaking === 1;
    advanceBlock(stack, block, listener);
  }
}

/** Advances the blocks that a puzzle placed above the highest row of cells, from the bottom up. */
export function advanceBlocksAboveBoard(stack: Stack, listener: StepListener | undefined): void {
  if (!stack.trial || stack.blocks.length === 0) return;
  const above = stack.blocks.filter(({ row }) => row > ROWS).sort((a, b) => a.row - b.row);
  for (const block of above) advanceBlock(stack, block, listener);
}

/** Whether two rectangles share an edge. A corner is not enough. */
function touch(a: Rectangle, b: Rectangle): boolean {
  const across = Math.min(a.column + a.width, b.column + b.width) - Math.max(a.column, b.column);
  const down = Math.min(a.row + a.height, b.row + b.height) - Math.max(a.row, b.row);
  return (across > 0 && down === 0) || (down > 0 && across === 0);
}

/** Starts to break the blocks beside the `matched` cells, and the blocks that touch those in turn. */
export function breakBlocks(stack: Stack, matched: readonly number[]): void {
  const intact = new Set(stack.blocks.filter((block) => block.breaking === 0 && !block.falling && block.row < ROWS));
  const reached: Rectangle[] = matched.map((at) => ({ row: rowAt(at), column: at % COLUMNS, width: 1, height: 1 }));
  const broken: Block[] = [];
  for (const [index, from] of reached.entries()) {
    for (const block of intact) {
      if (!touch(from, block) || (index >= matched.length && from.steel !== block.steel)) continue;
      intact.delete(block);
      reached.push(block);
      broken.push(block);
    }
  }
  const visible = broken.reduce((sum, { row, width, height }) => sum + width * Math.min(height, ROWS - row), 0);
  for (const block of broken) block.breaking = clearFrames(levelOf(stack.level), matched.length + visible);
}
