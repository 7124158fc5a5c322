// The messages on a match's socket: the commands that a client sends, and the updates that the server sends back.

import * as v from "valibot";
import { BOT_LEVELS, type BotLevel } from "../kernel/bot.ts";
import type { GameTypes, MatchResult, Refusal, Seat } from "../kernel/game.ts";
import type { Cell } from "../kernel/grid.ts";
import { NAME_LENGTH } from "../kernel/player.ts";
import type { LogLine } from "../kernel/position.ts";
import { MAX_SEATS, type MatchRecord } from "../kernel/record.ts";
import { wholeNumber } from "../kernel/schema.ts";
import { CHAT_LENGTH } from "./limits.ts";
import type { Patch } from "./patch.ts";

// Each way, a message is one JSON document in Colyseus's bytes message of this type.
export const CHANNEL = 0;

/** One line of a player's own text. */
export function lineSchema(length: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(),
    v.maxLength(length, `at most ${length} characters`),
    v.transform((text) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ").trim()),
    v.nonEmpty("some text"),
  );
}

export const nameSchema = lineSchema(NAME_LENGTH);
/** The `length` of the match that the sender was looking at. With it, a command made on a stale view is refused. */
const lengthSchema = v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));
const seatSchema = wholeNumber(0, MAX_SEATS - 1);

export const commandSchema = v.variant("type", [
  // `seat` is for someone who plays several. Without it, the move is that of the seat `you`.
  v.object({ type: v.literal("move"), move: v.unknown(), length: lengthSchema, seat: v.optional(seatSchema) }),
  v.object({ type: v.literal("undo"), length: lengthSchema }),
  // `return` takes one's seat back from a stand-in, and `stand` leaves a seat before the start, or declines a challenge.
  v.object({ type: v.picklist(["resign", "return", "stand", "rematch", "ping"]) }),
  // Takes a free seat, or accepts a challenge. With `rated`, the player agrees that the match counts for the ratings.
  // With `program`, it says that it is someone's own bot.
  v.object({
    type: v.literal("sit"),
    name: nameSchema,
    rated: v.optional(v.boolean()),
    program: v.optional(v.boolean()),
  }),
  // Gives an empty seat to a bot. With no level, it empties a bot's seat, or one whose challenge was declined.
  v.object({ type: v.literal("bot"), seat: seatSchema, level: v.optional(v.picklist(BOT_LEVELS)) }),
  // Against a player who has been gone too long: makes them forfeit, or in a team has a bot stand in.
  v.object({ type: v.literal("claim"), seat: seatSchema }),
  v.object({ type: v.literal("chat"), text: lineSchema(CHAT_LENGTH) }),
  v.object({ type: v.literal("point"), cell: wholeNumber(0, 999) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;

/**
 * Every command has a `ticket`, higher than the sender's last, which its answer repeats. A move's is stored with it, so
 * one that is sent again is played once, and several can be on their way together.
 */
export const ticketSchema = v.object({ ticket: wholeNumber(1, 2 ** 31 - 1) });

/** Whether a command is stored under its ticket, so that it is safe to send again. */
export function isRecorded({ type }: Command): boolean {
  return type === "move" || type === "undo" || type === "resign";
}

export interface Answer {
  readonly ticket: number;
  readonly refusal?: Refusal;
}

/** The state of a seat that is kept for a player who has not accepted it. */
export type ChallengeStatus = "pending" | "declined";

/** One seat, as everyone in the room sees it. */
export interface SeatInfo {
  /** Empty for a bot, and while the seat is free. */
  readonly name: string;
  readonly bot?: BotLevel;
  /** Its player is someone's own bot, which connects as a person does. */
  readonly program?: boolean;
  readonly free: boolean;
  /** A bot is playing for this person. */
  readonly standIn?: BotLevel;
  /** Its person is not connected. */
  readonly away?: boolean;
  /** While its person is away: how long from now until `claim` is allowed. With days per move, it never is. */
  readonly claimInMs?: number;
  readonly challenge?: ChallengeStatus;
  /** Its person is no longer on this server. */
  readonly removed?: boolean;
  /** Its person agrees to a rated match. The match is rated if both players do. */
  readonly rated?: boolean;
  /** This person has resigned or forfeited. */
  readonly gaveUp?: boolean;
  readonly wantsRematch?: boolean;
}

/** Who is in the match, and its settings. */
export interface Seating {
  readonly game: string;
  readonly options: GameTypes["options"];
  readonly code: string;
  /** The seats. The match starts as soon as none is free. */
  readonly chairs: readonly SeatInfo[];
  /** Absent for a spectator. For someone who plays several seats, it is the one that is awaited. */
  readonly you?: Seat;
  /** All the seats of someone who plays several, as in the race of a cooperative game. */
  readonly yours?: readonly Seat[];
  /** The id of the event that the match is part of. Only its players are told. */
  readonly event?: string;
  /** The event's host has not turned the chat on. */
  readonly chatOff?: boolean;
  /** How many watch. It is 0 in the lobby, where a client may be about to sit down. */
  readonly spectators: number;
  readonly moveSeconds?: number;
  /** The days for each move, by the calendar. */
  readonly days?: number;
  /** The match pairs strangers, and a seat is kept only while its player is connected. */
  readonly quick: boolean;
  /** The match is a solo run that can enter a leaderboard. It loses this if it lags or is marked. */
  readonly ranked: boolean;
  /** In a team: a claim or a resignation brings in a bot, and the match goes on. */
  readonly standsIn: boolean;
  /** In a contest: after a claim or a resignation, enough players remain for the match to go on. */
  readonly playsOn?: boolean;
  /** The id of the next match, once every person has asked for it. */
  readonly rematch?: string;
}

/** The match as one viewer may see it. Times are playing time, in milliseconds. */
export interface PlayState {
  /** How many entries the record has. */
  readonly length: number;
  readonly view: unknown;
  /** `lines` replace the log from the entry at `from` on. */
  readonly from: number;
  readonly lines: readonly LogLine[];
  readonly waitingFor: readonly Seat[];
  readonly canUndo: boolean;
  readonly clock: number;
  /** The clock stands still for this long yet, so that everyone can be back after a restart. */
  readonly holdMs: number;
  readonly deadline?: { readonly dueAt: number; readonly afterMs: number };
  /** When the viewer's clock per move runs out, or if they are not awaited, the first of the others'. */
  readonly moveDueAt?: number;
  /** The same for days per move, as a date: in milliseconds since 1970. */
  readonly dueDate?: number;
  /** The last ticket recorded for the viewer's seat. */
  readonly ticket: number;
  readonly result?: MatchResult;
  /** Once the match is over and, in a race, its round too. */
  readonly record?: MatchRecord;
}

export interface ChatLine {
  readonly seat: Seat;
  readonly text: string;
}

/** A message from the server. It holds only the parts that changed, but the first of a connection holds them all. */
export interface Update {
  readonly seating?: Seating;
  readonly play?: PlayState;
  /** The latest lines, for those who are seated. */
  readonly chat?: readonly ChatLine[];
  readonly pointed?: { readonly seat: Seat; readonly cell: Cell };
  /** The answers to this client's commands. Each is sent with the view that it led to, once that is committed. */
  readonly answers?: readonly Answer[];
  /** Why the connection is about to close, or why a message with no ticket was refused. */
  readonly notice?: Refusal;
}

/** An update as it travels to a client that joined with `patches`. */
export interface PatchedUpdate extends Update {
  /** With this, `play` has no `view`: the client applies the patch to this socket's previous view. */
  readonly viewPatch?: Patch;
}
