// A SameGame puzzle: its schema, the check that it can be played, and its starting board.

import * as v from "valibot";
import type { Refusal } from "../../../../kernel/game.ts";
import { wholeNumber } from "../../../../kernel/schema.ts";
import { addBlock } from "../engine/blocks.ts";
import { COLUMNS, EMPTY, ROWS, STONE, VISIBLE_CELLS } from "../engine/cell.ts";
import { COUNTDOWN, levelOf } from "../engine/levels.ts";
import { nextRow } from "../engine/row-generator.ts";
import { emptyStack, START_TIMINGS, type Stack, snapshot } from "../engine/stack.ts";
import { RULES_VERSION } from "../version.ts";
import { MAX_STACK_ROWS, parseLayout } from "./layout.ts";

export const PUZZLE_TYPES = ["moves", "chain", "clear"] as const;
export const swapsSchema = wholeNumber(0, 999);
export const framesSchema = wholeNumber(0, 99_999);
export const rowSchema = wholeNumber(1, ROWS);
/** The column of the cursor's left half. */
export const columnSchema = wholeNumber(1, COLUMNS - 1);
export const bufferSchema = v.pipe(v.string(), v.maxLength(MAX_STACK_ROWS * COLUMNS), v.regex(/^\d*$/));

const LEVEL = 5;
/** The seed of the rows that rise and the panels that blocks free in version 1 of the rules, the same in every match. */
const SEED = "0".repeat(32);

export const puzzleSchema = v.strictObject({
  type: v.picklist(PUZZLE_TYPES),
  moves: swapsSchema,
  stack: v.pipe(v.string(), v.maxLength(MAX_STACK_ROWS * COLUMNS)),
  stop: v.optional(framesSchema),
  shake: v.optional(framesSchema),
  startTiming: v.optional(v.picklist(START_TIMINGS)),
  /** Where the cursor starts: the row from the bottom and the left column, both from 1. */
  cursor: v.optional(v.strictObject({ row: rowSchema, column: columnSchema })),
  /** The colours of the rows that rise, six digits a row. */
  panelBuffer: v.optional(bufferSchema),
  /** The colours that broken blocks leave, six digits a row. */
  garbageBuffer: v.optional(bufferSchema),
});

export type Puzzle = Readonly<v.InferOutput<typeof puzzleSchema>>;

/** Returns a string that identifies a puzzle: two copies of a puzzle have the same key. */
export function keyOf(puzzle: Puzzle): string {
  const { type, moves, stack, stop = 0, shake = 0, startTiming, cursor, panelBuffer, garbageBuffer } = puzzle;
  return [type, moves, stack, stop, shake, startTiming, cursor?.row, cursor?.column, panelBuffer, garbageBuffer].join();
}

/** Returns why a puzzle cannot be played, or undefined if it can. */
export function refusePuzzle({ type, stack }: Puzzle): Refusal | undefined {
  const layout = parseLayout(stack);
  if (!layout.ok) return layout.error;
  const { colours, blocks } = layout.value;
  if (type === "clear") return blocks.length > 0 ? undefined : { code: "puzzle-no-block" };
  return colours.some((colour) => colour !== EMPTY && colour !== STONE) ? undefined : { code: "puzzle-no-panel" };
}

/** Returns the starting board of a playable puzzle, under a version of the rules. */
export function startPuzzle(puzzle: Puzzle, version = RULES_VERSION): Stack {
  const { type, moves, stack: text, stop = 0, shake = 0, startTiming, cursor } = puzzle;
  const layout = parseLayout(text);
  if (!layout.ok) throw new Error(`This puzzle cannot be played: ${layout.error.code}`);
  const stack = emptyStack(LEVEL, SEED, false);
  stack.cells.set(layout.value.colours.slice(0, VISIBLE_CELLS));
  for (const block of layout.value.blocks) addBlock(stack, block, true);
  stack.frame = COUNTDOWN;
  stack.cursor = COLUMNS / 2 - 1;
  const trial = { goal: { type, moves, stop, shake }, swaps: 0, tried: 0, verdict: "open", past: [] } as const;
  if (version === 1) return { ...stack, trial: { ...trial, linksOnly: true } };

  if (startTiming === "countdown") stack.frame = 0;
  if (cursor) stack.cursor = (cursor.row - 1) * COLUMNS + cursor.column - 1;
  if (type === "clear")
    stack.rows = nextRow({ ...stack.rows, buffer: puzzle.panelBuffer ?? "" }, levelOf(LEVEL).colours);
  stack.freed = { ...stack.freed, buffer: puzzle.garbageBuffer ?? "" };
  const goal = { ...trial.goal, ...(startTiming && { startTiming }), ...(cursor && { cursor: stack.cursor }) };
  stack.trial = { ...trial, goal, initial: snapshot(stack), frozen: startTiming !== undefined };
  return stack;
}
