// The schemas of what the HTTP routes answer. They type both the server and the client, and fill the OpenAPI description.

import * as v from "valibot";
import { actEntrySchema, headerSchema, type MatchRecord, moveEntrySchema, playerSchema } from "../kernel/record.ts";

export function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}

export function described<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): v.GenericSchema<unknown, Value> {
  return v.pipe(schema, v.description(text));
}

const time = described(v.number(), "Milliseconds since 1970");

export const serverInfoSchema = v.object({
  online: v.boolean(),
  locked: v.optional(described(v.boolean(), "The server is private, and the caller has not given its access code")),
  address: v.optional(described(v.string(), "Where other devices reach the site, when it listens on every network")),
});

export const invitationSchema = v.object({ id: v.string(), game: v.string(), code: v.string() });

/** What a short code leads to. For an event, `game` is that of its first round. */
export const foundByCodeSchema = v.object({ ...invitationSchema.entries, kind: v.optional(v.literal("event")) });

/** What a client, such as colyseus.js, needs to open the socket of a room. */
export const reservationSchema = v.object({
  sessionId: v.string(),
  room: v.object({
    name: v.string(),
    roomId: v.string(),
    processId: v.string(),
    publicAddress: v.optional(v.string()),
  }),
});

export const matchRecordSchema: v.GenericSchema<unknown, MatchRecord> = v.object({
  ...headerSchema.entries,
  entries: v.array(v.union([actEntrySchema, moveEntrySchema])),
});

export const matchStatusSchema = v.picklist(["lobby", "playing", "over"]);

export const myMatchSchema = v.object({
  id: v.string(),
  game: v.string(),
  status: matchStatusSchema,
  seat: v.number(),
  players: listOf(playerSchema),
  yourTurn: v.boolean(),
  touched: time,
  days: v.optional(v.number()),
  dueDate: v.optional(
    described(v.number(), "When the caller's days for this move run out, in milliseconds since 1970"),
  ),
  challenge: v.optional(v.picklist(["received", "sent", "declined"])),
  result: v.optional(
    described(v.picklist(["won", "lost", "drawn", "none"]), "The caller's, once a match with days is over"),
  ),
  droppedOut: v.optional(
    described(v.boolean(), "A match with days goes on without the caller, or with a bot in their seat"),
  ),
  collectedElsewhere: v.optional(described(v.boolean(), "Another device of the caller's has collected it")),
});

export const emptySchema = v.object({});

export const meResponseSchema = v.object({
  id: described(v.string(), "Public. It tells nothing of the token"),
  name: described(v.string(), "The name last used, or empty"),
});

export const devicesSchema = v.object({
  devices: listOf(v.object({ id: v.string(), label: v.string(), lastSeen: time, current: v.boolean() })),
  recoveryKeyDate: v.optional(described(v.number(), "When the latest recovery key was made")),
});

export const rivalSchema = v.object({
  id: v.string(),
  name: v.string(),
  won: v.number(),
  lost: v.number(),
  drawn: v.number(),
  last: v.object({
    match: v.string(),
    game: v.string(),
    options: headerSchema.entries.options,
    days: v.optional(v.number()),
    rated: v.boolean(),
  }),
});

const rating = {
  rank: v.number(),
  rating: v.number(),
  provisional: described(v.boolean(), "Too few recent matches make the rating uncertain"),
  matches: v.number(),
};

export const ratingLineSchema = v.object({ ...rating, name: v.string() });

export const ownRatingSchema = v.object({
  ...rating,
  game: v.string(),
  last: v.object({ match: v.string(), change: v.number() }),
});

export const scoringSchema = v.object({
  mode: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  stat: v.string(),
  toWin: v.optional(described(v.boolean(), "The score counts what a win took, so lower is better")),
});

export const leaderboardSchema = v.object({
  scoring: scoringSchema,
  lines: listOf(v.object({ name: v.string(), score: v.number(), time, match: v.string() })),
});

export const dailyLeaderboardSchema = v.object({
  players: described(v.number(), "How many players have a result"),
  lines: listOf(v.object({ rank: v.number(), name: v.string(), score: v.number(), yours: v.boolean() })),
});

/** The body of every answer whose status is not 200. A refusal's other fields depend on its code. */
export const errorSchema = v.object({ error: v.looseObject({ code: v.string() }) });

export type ServerInfo = v.InferOutput<typeof serverInfoSchema>;
export type Invitation = v.InferOutput<typeof invitationSchema>;
export type FoundByCode = v.InferOutput<typeof foundByCodeSchema>;
export type Reservation = v.InferOutput<typeof reservationSchema>;
export type MatchStatus = v.InferOutput<typeof matchStatusSchema>;
export type MyMatch = v.InferOutput<typeof myMatchSchema>;
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;
export type DailyLeaderboard = v.InferOutput<typeof dailyLeaderboardSchema>;
export type Me = v.InferOutput<typeof meResponseSchema>;
export type Devices = v.InferOutput<typeof devicesSchema>;
export type Rival = v.InferOutput<typeof rivalSchema>;
export type RatingLine = v.InferOutput<typeof ratingLineSchema>;
export type OwnRating = v.InferOutput<typeof ownRatingSchema>;
