// The schemas of what the HTTP routes answer. They type both the server and the client, and fill the OpenAPI description.

import * as v from "valibot";
import { actEntrySchema, headerSchema, type MatchRecord, moveEntrySchema, playerSchema } from "../kernel/record.ts";

export function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}

function described<Value>(schema: v.GenericSchema<Value>, text: string): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(text));
}

const time = described(v.number(), "Milliseconds since 1970");

export const serverInfoSchema = v.object({
  online: v.boolean(),
  address: v.optional(described(v.string(), "Where other devices reach the site, when it listens on every network")),
});

export const invitationSchema = v.object({ id: v.string(), game: v.string(), code: v.string() });

/** What colyseus.js needs to open the socket of a room. */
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
export type Reservation = v.InferOutput<typeof reservationSchema>;
export type MatchStatus = v.InferOutput<typeof matchStatusSchema>;
export type MyMatch = v.InferOutput<typeof myMatchSchema>;
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;
export type DailyLeaderboard = v.InferOutput<typeof dailyLeaderboardSchema>;
