// The SQL tables of online matches: their settings, seats, entries and chat, and the log of finished matches.

import type { Generated } from "kysely";
import type { BotLevel } from "../../kernel/bot.ts";
import type { ChallengeStatus } from "../../protocol/messages.ts";
import type { MatchStatus } from "../../protocol/responses.ts";
import type { Flag } from "../db/schema.ts";
import type { SeatResult } from "./results.ts";

export interface MatchRow {
  id: string;
  /** The short code that people type. */
  code: string;
  status: MatchStatus;
  game: string;
  /** The version of the game's rules. */
  rules: number;
  /** The game's options, as JSON. */
  options: string;
  seed: string;
  /** When the match started, or until then when it was created, in ISO 8601. */
  date: string;
  seat_count: number;
  move_seconds: number | null;
  move_days: number | null;
  /** The date at which a room must open the match, even if no player does. */
  wake_at: number | null;
  quick: Flag;
  /** A quick match's game and options, while it waits. The column is unique, so strangers meet in one match. */
  quick_key: string | null;
  ranked: Flag;
  rematch: string | null;
  /** The seats that were awaited before the first entry, in the form of `entries.waiting`. */
  first_waiting: number;
  /** Playing time, saved every few seconds while it runs against a deadline. */
  clock: number;
  /** The id of the one room that may write to this match: the last to have opened it. */
  room: string | null;
  touched: number;
  /** The id of the event that the match is part of, and the number of its round. `EventTerms` explains the three flags. */
  event: string | null;
  event_round: number | null;
  sealed: Generated<Flag>;
  paused: Generated<Flag>;
  chat_off: Generated<Flag>;
  /** In a race, the `RaceScore` after the last entry. */
  race_score: number | null;
  race_cost: number | null;
}

export interface EntryRow {
  match: string;
  sequence: number;
  /** The record's entry, as JSON. */
  entry: string;
  /** The ticket of the command that made the entry, or 0. */
  ticket: number;
  /** One bit for each seat that was awaited once the entry's commit was done. */
  waiting: number;
}

/**
 * One seat of a match. It holds a person, a bot or, in the lobby, nobody. An erased person is a player with no name. The
 * result is written when the match ends.
 */
interface MatchPlayerRow {
  match: string;
  seat: number;
  player: string | null;
  name_id: string | null;
  bot: BotLevel | null;
  program: Generated<Flag>;
  challenge: ChallengeStatus | null;
  rated: Generated<Flag>;
  /** With days per move: the date by which the seat must move, while it is awaited. */
  due_date: number | null;
  /** The date from which the player should be told that the match has news for them. Whoever tells them clears it. */
  notify_at: number | null;
  result: SeatResult["result"] | null;
  placing: number | null;
  score: number | null;
  /** With days per move it is kept up to date during the match too, for the player's list. */
  gave_up: Generated<Flag>;
  /** One of the player's devices has saved the finished match, so `api/mine` no longer lists it. */
  collected: Generated<Flag>;
}

declare module "../db/schema.ts" {
  interface Tables {
    matches: MatchRow;
    entries: EntryRow;
    match_players: MatchPlayerRow;
    /** The collected matches that one of a player's other devices has yet to save. */
    device_pending_matches: { device: string; match: string };
    /** The old JSON of each match that was unreadable when `003-players` ran. It names players by their tokens' hashes. */
    damaged_matches: { match: string; paper: string; seats: string };
    chat_lines: { match: string; sequence: number; seat: number; text: string };
    /** `sequence` is null from the commit until the first delivery. */
    match_finished_events: { sequence: number | null; match: string; time: number };
    /** One row: the sequence number of the latest event. */
    event_counter: { sequence: number };
    /** The sequence number of the last event that each reader has read. */
    event_cursors: { reader: string; sequence: number };
  }
}
