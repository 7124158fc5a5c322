// The schemas of what a client sends to the HTTP routes. The server checks every request against one of them.

import * as v from "valibot";
import { BOT_LEVELS } from "../kernel/bot.ts";
import { dayOf } from "../kernel/calendar.ts";
import { DICTIONARIES } from "../kernel/dictionary.ts";
import { MAX_SEATS } from "../kernel/record.ts";
import { wholeNumber } from "../kernel/schema.ts";
import { DEVICE_LABEL_LENGTH, MOVE_DAYS, MOVE_SECONDS } from "./limits.ts";
import { lineSchema, nameSchema } from "./messages.ts";

/** A device's secret: 128 random bits. The error messages are fixed, so that none repeats a token. */
const token = v.pipe(v.string("a token"), v.regex(/^[0-9a-f]{32}$/, "a token"));
export const gameAndOptions = {
  game: v.pipe(v.string(), v.maxLength(64)),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
};

export const tokenSchema = v.object({ token });

/** With `patches`, the socket gets only what has changed in each view: see `PatchedUpdate`. */
export const joinMatchSchema = v.object({ token, patches: v.optional(v.boolean()) });

/** A match has a clock per move, days per move, or neither. With `rated`, the caller agrees to a rated match. */
const matchTerms = {
  ...gameAndOptions,
  moveSeconds: v.optional(wholeNumber(MOVE_SECONDS.min, MOVE_SECONDS.max)),
  days: v.optional(wholeNumber(MOVE_DAYS.min, MOVE_DAYS.max)),
  rated: v.optional(v.boolean()),
};
const id = v.pipe(v.string(), v.regex(/^\w{1,64}$/));

/** `others` are the seats after the caller's: each is free, or a bot of that level. */
export const newMatchSchema = v.object({
  token,
  name: nameSchema,
  ...matchTerms,
  others: v.pipe(v.array(v.picklist(["free", ...BOT_LEVELS])), v.maxLength(MAX_SEATS - 1)),
});

/** `rival` is the id of a player whom the caller has played. */
export const challengeSchema = v.object({ token, name: nameSchema, rival: id, ...matchTerms });

export const quickMatchSchema = v.object(gameAndOptions);

/** `collected` are finished matches that the caller has saved, and need not hear of again. */
export const mineSchema = v.object({
  token,
  collected: v.optional(v.array(id), []),
});

/** What to call the caller's device in their list, such as "Firefox · Android". */
const device = v.optional(lineSchema(DEVICE_LABEL_LENGTH));

export const meSchema = v.object({ token, device });
export const newNameSchema = v.object({ token, name: nameSchema });
export const removeDeviceSchema = v.object({ token, id });

/** `code` is a link code or a recovery key. The error messages are fixed, so that none repeats it. */
export const adoptSchema = v.object({ token, device, code: v.pipe(v.string("a code"), v.maxLength(100, "a code")) });

const base64url = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string("a key"), v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), "a key"));

/** `subscription` is a browser's `PushSubscription` as JSON, or null to stop. `language` is that of the notifications. */
export const pushSchema = v.object({
  token,
  language: v.optional(v.pipe(v.string(), v.maxLength(16)), "en"),
  subscription: v.nullable(
    v.object({
      endpoint: v.pipe(v.string(), v.maxLength(2000)),
      keys: v.object({ p256dh: base64url(87), auth: base64url(22) }),
    }),
  ),
});

const A_DATE = "a date such as 2027-01-31";

/** `isoDate` allows 31 days in any month, and `Date.parse` carries the extra ones into the next. */
function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && dayOf(time) === day;
}

/** Names one daily challenge. */
export const dailyQuerySchema = v.object({
  game: gameAndOptions.game,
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
