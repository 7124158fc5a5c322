import * as v from "valibot";
import type { Refusal } from "../../../../kernel/game.ts";
import { wholeNumber } from "../../../../kernel/schema.ts";
import { addBlock } from "../engine/blocks.ts";
import { COLUMNS, EMPTY, INERT, VISIBLE_CELLS } from "../engine/cell.ts";
import { COUNTDOWN } from "../engine/levels.ts";
import { emptyStack, type Stack } from "../engine/stack.ts";
import { parseLayout } from "./layout.ts";

export const PUZZLE_TYPES = ["moves", "chain", "clear"] as const;
export const swapsSchema = wholeNumber(0, 999);
export const framesSchema = wholeNumber(0, 99_999);

const LEVEL = 5;
/** The same in every match, so that a solution holds for the rows that rise and the panels that blocks free. */
const SEED = "0".repeat(32);

export const puzzleSchema = v.strictObject({
  type: v.picklist(PUZZLE_TYPES),
  moves: swapsSchema,
  stack: v.pipe(v.string(), v.maxLength(VISIBLE_CELLS)),
  stop: v.optional(framesSchema),
  shake: v.optional(framesSchema),
});

export type Puzzle = Readonly<v.InferOutput<typeof puzzleSchema>>;

export interface PuzzleSet {
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
}

/** Equal for two copies of a puzzle. */
export function keyOf({ type, moves, stack, stop = 0, shake = 0 }: Puzzle): string {
  return [type, moves, stack, stop, shake].join();
}

export function refusePuzzle({ type, stack }: Puzzle): Refusal | undefined {
  const layout = parseLayout(stack);
  if (!layout.ok) return layout.error;
  const { colours, blocks } = layout.value;
  if (type === "clear") return blocks.length > 0 ? undefined : { code: "puzzle-no-block" };
  return colours.some((colour) => colour !== EMPTY && colour !== INERT) ? undefined : { code: "puzzle-no-panel" };
}

/** For a puzzle that was not refused. There is no countdown, since nothing rises before the first swap. */
export function startPuzzle({ type, moves, stack: text, stop = 0, shake = 0 }: Puzzle): Stack {
  const layout = parseLayout(text);
  if (!layout.ok) throw new Error(`This puzzle cannot be played: ${layout.error.code}`);
  const stack = emptyStack(LEVEL, SEED, false);
  stack.cells.set(layout.value.colours);
  for (const block of layout.value.blocks) addBlock(stack, block, true);
  stack.frame = COUNTDOWN;
  stack.cursor = COLUMNS / 2 - 1;
  stack.trial = { goal: { type, moves, stop, shake }, swaps: 0, tried: 0, verdict: "open", past: [] };
  return stack;
}
