import * as v from "valibot";
import type { Seat } from "../../../kernel/game.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { MAX_LEVEL } from "./engine/levels.ts";
import { puzzleSchema } from "./puzzles/puzzle.ts";
import { RIVALS } from "./rivals.ts";

const MODES = ["endless", "time", "versus", "puzzle"] as const;
export const BEST_OF = [1, 3, 5] as const;

export const optionsSchema = v.strictObject({
  /** Without it, one seat plays endless and two play versus. */
  mode: v.optional(v.picklist(MODES)),
  /** Counts only in versus. */
  bestOf: v.optional(v.picklist(BEST_OF), 1),
  level: v.optional(wholeNumber(1, MAX_LEVEL), 3),
  /** The second seat's own level. Without it, `level` holds for both. */
  level2: v.optional(wholeNumber(1, MAX_LEVEL)),
  /** In the story: whom the bot stands for, which sets its way of playing. */
  rival: v.optional(v.picklist(RIVALS)),
  /** The whole of it, so that a record stands alone. */
  puzzle: v.optional(puzzleSchema),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function levelFor({ level, level2 }: Options, seat: Seat): number {
  return seat === 0 ? level : (level2 ?? level);
}

export function modeOf({ mode }: Options, seats: number): NonNullable<Options["mode"]> {
  return mode ?? (seats === 1 ? "endless" : "versus");
}
