import * as v from "valibot";
import { BOT_LEVELS } from "../kernel/bot.ts";
import { dayOf } from "../kernel/calendar.ts";
import { DICTIONARIES } from "../kernel/dictionary.ts";
import type { Scoring, Seat } from "../kernel/game.ts";
import type { Player } from "../kernel/player.ts";
import { MAX_SEATS } from "../kernel/record.ts";
import { wholeNumber } from "../kernel/schema.ts";
import { MOVE_SECONDS } from "./limits.ts";
import { nameSchema } from "./messages.ts";

/** A player is 128 random bits. The message must not repeat what was given. */
const token = v.pipe(v.string("a token"), v.regex(/^[0-9a-f]{32}$/, "a token"));
const game = { game: v.pipe(v.string(), v.maxLength(64)), options: v.optional(v.record(v.string(), v.unknown()), {}) };

export const joinSchema = v.object({ token });

/** The caller takes the first seat. With no `others`, it is a ranked run. */
export const newMatchSchema = v.object({
  token,
  name: nameSchema,
  ...game,
  others: v.pipe(v.array(v.picklist(["free", ...BOT_LEVELS])), v.maxLength(MAX_SEATS - 1)),
  moveSeconds: v.optional(wholeNumber(MOVE_SECONDS.min, MOVE_SECONDS.max)),
});

/** Gives the table where strangers who want these options meet. The caller must then join it, and sit. */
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

export const whichDailySchema = v.object({
  game: game.game,
  day: v.pipe(v.string(), v.isoDate(A_DATE), v.check(isRealDay, A_DATE)),
  language: v.optional(v.picklist(DICTIONARIES), "en"),
});

/** The entries of a finished try, as in its record. Stamps are ignored. */
export const dailyTrySchema = v.object({
  ...whichDailySchema.entries,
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

export type WhichDaily = v.InferOutput<typeof whichDailySchema>;
export type DailyTry = v.InferOutput<typeof dailyTrySchema>;
export type NewMatch = v.InferInput<typeof newMatchSchema>;
export type QuickMatch = v.InferInput<typeof quickMatchSchema>;

export interface Invitation {
  readonly id: string;
  readonly game: string;
  readonly code: string;
}

export type Status = "lobby" | "playing" | "over";

export interface MyMatch {
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly seat: Seat;
  readonly players: readonly Player[];
  readonly yourTurn: boolean;
  /** In milliseconds since 1970, like `time` below. */
  readonly touched: number;
}

export interface ServerScores {
  readonly scoring: Scoring;
  /** The best first, one for each player. */
  readonly lines: readonly {
    readonly name: string;
    readonly score: number;
    readonly time: number;
    readonly match: string;
  }[];
}

export interface DayTable {
  readonly players: number;
  /** The best ten, and the caller's own. */
  readonly lines: readonly {
    readonly rank: number;
    readonly name: string;
    readonly score: number;
    readonly yours: boolean;
  }[];
}

/** The content of `server.json`, which a static host serves as it is built: not online. */
export interface ServerInfo {
  readonly online: boolean;
  /** Where other devices reach the site, when it listens on every network. */
  readonly address?: string;
}
