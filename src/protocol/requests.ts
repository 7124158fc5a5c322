// The schemas of what a client sends to the HTTP routes. The server checks every request against one of them.

import * as v from "valibot";
import { BOT_LEVELS } from "../kernel/bot.ts";
import { dayOf } from "../kernel/calendar.ts";
import { DICTIONARIES } from "../kernel/dictionary.ts";
import { MAX_SEATS } from "../kernel/record.ts";
import { wholeNumber } from "../kernel/schema.ts";
import { MOVE_SECONDS } from "./limits.ts";
import { nameSchema } from "./messages.ts";

/** A device's secret: 128 random bits. The error messages are fixed, so that none repeats a token. */
const token = v.pipe(v.string("a token"), v.regex(/^[0-9a-f]{32}$/, "a token"));
const game = { game: v.pipe(v.string(), v.maxLength(64)), options: v.optional(v.record(v.string(), v.unknown()), {}) };

export const joinSchema = v.object({ token });

/** `others` are the seats after the caller's: each is free, or a bot of that level. */
export const newMatchSchema = v.object({
  token,
  name: nameSchema,
  ...game,
  others: v.pipe(v.array(v.picklist(["free", ...BOT_LEVELS])), v.maxLength(MAX_SEATS - 1)),
  moveSeconds: v.optional(wholeNumber(MOVE_SECONDS.min, MOVE_SECONDS.max)),
});

export const quickMatchSchema = v.object(game);

/** `collected` are finished matches that the caller has saved, and need not hear of again. */
export const mineSchema = v.object({
  token,
  collected: v.optional(v.array(v.pipe(v.string(), v.regex(/^\w{1,64}$/))), []),
});

const A_DATE = "a date such as 2027-01-31";

/** `isoDate` allows 31 days in any month, and `Date.parse` carries the extra ones into the next. */
function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && dayOf(time) === day;
}

/** Names one daily challenge. */
export const dailyQuerySchema = v.object({
  game: game.game,
  day: v.pipe(v.string(), v.isoDate(A_DATE), v.check(isRealDay, A_DATE)),
  language: v.optional(v.picklist(DICTIONARIES), "en"),
});

/** The entries of a finished attempt, as in its record. Stamps are ignored. */
export const dailyAttemptSchema = v.object({
  ...dailyQuerySchema.entries,
  token,
  name: nameSchema,
  entries: v.pipe(
    v.array(
      v.object({
        at: wholeNumber(0, Number.MAX_SAFE_INTEGER),
        seat: wholeNumber(0, MAX_SEATS - 1),
        move: v.optional(v.unknown()),
        act: v.optional(v.literal("undo")),
      }),
    ),
    v.readonly(),
  ),
});

export type DailyQuery = v.InferOutput<typeof dailyQuerySchema>;
export type DailyAttempt = v.InferOutput<typeof dailyAttemptSchema>;
export type QuickMatch = v.InferInput<typeof quickMatchSchema>;
