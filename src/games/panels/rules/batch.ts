import * as v from "valibot";
import type { RealTime, Refusal, Seat } from "../../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { type Duel, horizon } from "./duel.ts";
import { MAX_INPUT } from "./engine/input.ts";
import { FRAMES_A_SECOND } from "./engine/levels.ts";
import { isOver, type Listener, restore, snapshot } from "./engine/stack.ts";
import { step } from "./engine/step.ts";
import type { Panels } from "./index.ts";

const LONGEST_BATCH = 300;
/** Smaller combos are too common for the history. */
const NOTABLE_COMBO = 5;

export type Change = readonly [frame: number, input: number];

/** The frames after `from`, up to `to`. On a frame with no change, the held keys stay down. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  readonly changes: readonly Change[];
}

type Feat =
  | { readonly type: "combo"; readonly size: number }
  | { readonly type: "chain"; readonly length: number }
  | { readonly type: "block"; readonly width: number; readonly height: number }
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "lost" };

export type PanelsEvent = { readonly seat: Seat } & (
  | ({ readonly type: "keys" } & Batch)
  | (Feat & { readonly frame: number })
);

const frameSchema = wholeNumber(0, 2 ** 30);

export const batchSchema: v.GenericSchema<unknown, Batch> = v.strictObject({
  from: frameSchema,
  to: frameSchema,
  changes: v.pipe(
    // The length first, so that a huge list is refused unread.
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= LONGEST_BATCH),
    v.array(v.strictTuple([frameSchema, wholeNumber(0, MAX_INPUT)])),
  ),
});

function refuse({ stacks }: Duel, seat: Seat, { from, to, changes }: Batch): Refusal | undefined {
  const { frame } = must(stacks[seat]);
  if (from !== frame) return { code: "out-of-step", frame };
  if (to <= from || to - from > LONGEST_BATCH) return { code: "batch-length", most: LONGEST_BATCH };
  if (to > horizon(stacks[1 - seat])) return { code: "too-far-ahead" };
  const inOrder = changes.every(([at], index) => at > (changes[index - 1]?.[0] ?? from) && at <= to);
  return inOrder ? undefined : { code: "keys-out-of-order" };
}

export function play(duel: Duel, seat: Seat, batch: Batch): Result<{ state: Duel; events: PanelsEvent[] }, Refusal> {
  const refusal = refuse(duel, seat, batch);
  if (refusal) return fail(refusal);
  const stacks = duel.stacks.map(restore);
  const stack = must(stacks[seat]);
  const events: PanelsEvent[] = [{ type: "keys", seat, ...batch }];
  const note = (feat: Feat): unknown => events.push({ ...feat, seat, frame: stack.frame });
  const listener: Listener = {
    matched: (size) => size >= NOTABLE_COMBO && note({ type: "combo", size }),
    chainEnded: (length) => note({ type: "chain", length }),
    landed: ({ width, height }) => note({ type: "block", width, height }),
    toppedOut: () => note({ type: "lost" }),
    wonRound: (round) => note({ type: "round", round }),
  };
  const inputs = new Map(batch.changes);
  while (stack.frame < batch.to && !isOver(stack)) {
    step(stack, inputs.get(stack.frame + 1) ?? stack.held, stacks[1 - seat], listener);
  }
  return ok({ state: { ...duel, stacks: stacks.map(snapshot) }, events });
}

export const realTime: RealTime<Panels> = {
  reach: ({ to }) => (to * 1000) / FRAMES_A_SECOND,
  idle({ stacks }, seat, untilMs) {
    const { frame: from, held } = must(stacks[seat]);
    const until = Math.floor((untilMs * FRAMES_A_SECOND) / 1000);
    const to = Math.min(until, from + LONGEST_BATCH, horizon(stacks[1 - seat]));
    return to > from ? { from, to, changes: held ? [[from + 1, 0]] : [] } : undefined;
  },
};
