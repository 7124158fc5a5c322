// The options of a SameGame match: mode, rounds, levels, and the campaign's rival or the puzzle.

import * as v from "valibot";
import type { Seat } from "../../../kernel/game.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { MAX_LEVEL } from "./engine/levels.ts";
import { puzzleSchema } from "./puzzles/puzzle.ts";
import { RIVALS } from "./rivals.ts";

const MODES = ["endless", "time", "versus", "puzzle"] as const;
export const BEST_OF = [1, 3, 5] as const;

export const optionsSchema = v.strictObject({
  /** When the mode is absent, one seat plays endless and two play versus. */
  mode: v.optional(v.picklist(MODES)),
  /** The most rounds in a match. Only versus uses it. */
  bestOf: v.optional(v.picklist(BEST_OF), 1),
  level: v.optional(wholeNumber(1, MAX_LEVEL), 3),
  /** The second seat's own level. When absent, `level` holds for both seats. */
  level2: v.optional(wholeNumber(1, MAX_LEVEL)),
  /** In the campaign: the character whom the bot plays, which sets the bot's style. */
  rival: v.optional(v.picklist(RIVALS)),
  /** The puzzle to solve. It is stored whole, so that a record replays without the puzzle's file. */
  puzzle: v.optional(puzzleSchema),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function levelFor({ level, level2 }: Options, seat: Seat): number {
  return seat === 0 ? level : (level2 ?? level);
}

export function modeOf({ mode }: Options, seats: number): NonNullable<Options["mode"]> {
  return mode ?? (seats === 1 ? "endless" : "versus");
}
