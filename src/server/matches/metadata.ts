// An online match as the server holds it: its settings, seats and chat, and the way from those to a record.

import type { BotLevel } from "../../kernel/bot.ts";
import type { Rules, Seat } from "../../kernel/game.ts";
import type { Player } from "../../kernel/player.ts";
import { type Entry, formatFor, type MatchRecord } from "../../kernel/record.ts";
import type { ChallengeStatus, ChatLine } from "../../protocol/messages.ts";
import type { MatchStatus } from "../../protocol/responses.ts";

/** Who is in a seat. A seat with neither `bot` nor `player` is free. */
export interface Occupant {
  readonly name: string;
  readonly bot?: BotLevel;
  /** The id of the person's player. */
  readonly player?: string;
  /** The player has said that it is someone's own bot. It holds its seat as a person does, but enters no ranking. */
  readonly program?: boolean;
  /** The seat is kept for this person, who has not accepted it. */
  readonly challenge?: ChallengeStatus;
  /** The person agrees to a rated match. */
  readonly rated?: boolean;
  /** The person was erased or banned, so they forfeit as soon as a room opens the match. */
  readonly removed?: boolean;
}

export const FREE_SEAT: Occupant = { name: "" };

/** How an event holds one of its matches. */
export interface EventTerms {
  readonly id: string;
  /** The match is in a race that has not ended. It has no spectators, and even once it is over, it tells no secret. */
  readonly sealed: boolean;
  /** No room may open the match. */
  readonly paused: boolean;
  readonly chatOff: boolean;
}

/** What one row of `matches` says. `seed` is secret until the match `isRevealed`. */
export interface MatchSettings extends Pick<MatchRecord, "id" | "date" | "game" | "rules" | "options" | "seed"> {
  readonly code: string;
  readonly status: MatchStatus;
  /** The clock per move, if there is one. */
  readonly moveSeconds?: number;
  /** The days for each move, by the calendar. A match with a clock per move has none. */
  readonly days?: number;
  /** The match pairs strangers. */
  readonly quick: boolean;
  /** The match is a run for one seat whose score may enter a leaderboard. */
  readonly ranked: boolean;
  /** The id of the next match between the same players. */
  readonly rematch?: string;
  readonly event?: EventTerms;
}

/** All that is stored of a match but its entries and its clock. */
export interface MatchMetadata extends MatchSettings {
  readonly seats: readonly Occupant[];
  readonly chat: readonly ChatLine[];
}

export interface StoredMatch {
  readonly metadata: MatchMetadata;
  /** The playing time when it was last saved. */
  readonly clock: number;
  /** With days per move: the date by which each awaited seat must move. */
  readonly dueDates?: ReadonlyMap<Seat, number>;
  readonly entries: readonly { readonly entry: Entry; readonly ticket: number }[];
}

/** Whether the match's seed and record may leave the server. */
export function isRevealed({ status, event }: MatchSettings): boolean {
  return status === "over" && !event?.sealed;
}

export function isFree({ bot, player }: Occupant): boolean {
  return !bot && !player;
}

/** Only a match between two people who are opponents can be rated. */
export function canBeRated(rules: Pick<Rules, "cooperative">, seats: readonly Occupant[]): boolean {
  return seats.length === 2 && !rules.cooperative && seats.every(({ bot, program }) => !bot && !program);
}

/** The seats as a record names them, without the players' ids. */
export function recordPlayersOf(seats: readonly Occupant[]): Player[] {
  return seats.map(({ name, bot, program }) => ({ name, ...(bot && { bot }), ...(program && { program }) }));
}

export function recordOf({ metadata, entries: stored }: Pick<StoredMatch, "metadata" | "entries">): MatchRecord {
  const { id, date, game, rules, options, seed, seats } = metadata;
  const entries = stored.map(({ entry }) => entry);
  return {
    format: formatFor(entries),
    id,
    date,
    game,
    rules,
    options,
    seed,
    marks: [],
    players: recordPlayersOf(seats),
    entries,
  };
}
