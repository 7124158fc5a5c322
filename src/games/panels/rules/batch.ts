// SameGame's move: a batch of one player's input over a run of frames. This file checks a batch and plays it.

import * as v from "valibot";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { MAX_INPUT } from "./engine/input.ts";
import { isOver, restore, type StepListener, snapshot } from "./engine/stack.ts";
import { step } from "./engine/step.ts";
import { maxSafeFrame, type PanelsState } from "./state.ts";

export const MAX_BATCH_FRAMES = 300;
/** The smallest combo that the history shows. Smaller ones are too common. */
const MIN_HISTORY_COMBO = 5;

/** The input that starts on a frame. `engine/input.ts` defines its bits. */
export type Change = readonly [frame: number, input: number];

/** One seat's input for the frames after `from`, up to `to`. On a frame with no change, the held keys stay down. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  readonly changes: readonly Change[];
}

/** Something that happened during a batch, and that the history shows. */
type Highlight =
  | { readonly type: "combo"; readonly size: number }
  | { readonly type: "chain"; readonly length: number }
  | { readonly type: "block"; readonly width: number; readonly height: number }
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "lost" };

export type PanelsEvent = { readonly seat: Seat } & (
  | ({ readonly type: "keys" } & Batch)
  | (Highlight & { readonly frame: number })
);

const frameSchema = wholeNumber(0, 2 ** 30);

export const batchSchema: v.GenericSchema<unknown, Batch> = v.strictObject({
  from: frameSchema,
  to: frameSchema,
  changes: v.pipe(
    // The length is checked first, so that a huge list is refused without being read.
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= MAX_BATCH_FRAMES),
    v.array(v.strictTuple([frameSchema, wholeNumber(0, MAX_INPUT)])),
  ),
});

function checkBatch({ stacks }: PanelsState, seat: Seat, { from, to, changes }: Batch): Refusal | undefined {
  const { frame } = must(stacks[seat]);
  if (from !== frame) return { code: "out-of-step", frame };
  if (to <= from || to - from > MAX_BATCH_FRAMES) return { code: "batch-length", most: MAX_BATCH_FRAMES };
  if (to > maxSafeFrame(stacks[1 - seat])) return { code: "too-far-ahead" };
  const inOrder = changes.every(([at], index) => at > (changes[index - 1]?.[0] ?? from) && at <= to);
  return inOrder ? undefined : { code: "keys-out-of-order" };
}

export function play(
  state: PanelsState,
  seat: Seat,
  batch: Batch,
): Result<{ state: PanelsState; events: PanelsEvent[] }, Refusal> {
  const refusal = checkBatch(state, seat, batch);
  if (refusal) return fail(refusal);
  const stacks = state.stacks.map(restore);
  const stack = must(stacks[seat]);
  const events: PanelsEvent[] = [{ type: "keys", seat, ...batch }];
  const addHighlight = (highlight: Highlight): unknown => events.push({ ...highlight, seat, frame: stack.frame });
  const listener: StepListener = {
    matched: (size) => size >= MIN_HISTORY_COMBO && addHighlight({ type: "combo", size }),
    chainEnded: (length) => addHighlight({ type: "chain", length }),
    landed: ({ width, height }) => addHighlight({ type: "block", width, height }),
    toppedOut: () => addHighlight({ type: "lost" }),
    wonRound: (round) => addHighlight({ type: "round", round }),
  };
  const inputs = new Map(batch.changes);
  while (stack.frame < batch.to && !isOver(stack)) {
    step(stack, inputs.get(stack.frame + 1) ?? stack.held, stacks[1 - seat], listener);
  }
  return ok({ state: { ...state, stacks: stacks.map(snapshot) }, events });
}
