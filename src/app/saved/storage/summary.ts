// The stored form of a saved match: its entries, and a summary that lists can show without replaying the match.

import * as v from "valibot";
import type { MatchResult, Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { peopleAmong } from "../../../kernel/player.ts";
import { type Entry, headerSchema, type MatchRecord } from "../../../kernel/record.ts";

/** What this browser knows of a match beyond its record. */
export interface LocalMetadata {
  /** Playing time, which may be past the last entry's. */
  readonly clock: number;
  /** When the match was last played, in milliseconds since 1970. */
  readonly touched: number;
  /** The seat played from here, in a match that was refereed by a server. */
  readonly onlineSeat?: Seat;
  /**
   * The match was last written from a backup, so it may have been played in another browser. Backups leave this out.
   */
  readonly restored?: true;
}

/** A record without its entries, and what a list needs to know without replaying it. */
export interface MatchSummary extends Omit<MatchRecord, "entries">, LocalMetadata {
  readonly length: number;
  readonly result?: MatchResult;
  /** Set while the match can be continued: from a person's first move to its end. The database indexes this field. */
  readonly open?: 1;
}

export interface SavedMatch {
  readonly summary: MatchSummary;
  readonly entries: readonly Entry[];
}

const LATEST_DATE = 8.64e15;

export const metadataSchema = v.object({
  clock: v.pipe(v.number(), v.minValue(0)),
  touched: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE)),
  onlineSeat: v.optional(v.number()),
});

const summarySchema = v.object({
  ...headerSchema.entries,
  ...metadataSchema.entries,
  length: v.number(),
  result: v.optional(
    v.object({ outcome: v.object({ winners: v.array(v.number()) }), stats: v.record(v.string(), v.unknown()) }),
  ),
});

/** Validates a stored summary, which is trusted no more than a file. */
export function isSummary(stored: unknown): stored is MatchSummary {
  return v.is(summarySchema, stored);
}

export function toSavedMatch(
  { entries, ...header }: MatchRecord,
  /** The replayed record. It may be omitted for a record with no entry. */
  played?: Pick<Match, "result" | "rules" | "state">,
  metadata: Partial<LocalMetadata> = {},
): SavedMatch {
  const people = peopleAmong(header.players);
  const moved = entries.some(({ seat }) => people.length === 0 || people.includes(seat));
  const begun = moved && !played?.rules.isUntouched?.(played.state);
  const result = played?.result;
  const summary: MatchSummary = {
    ...header,
    clock: entries.at(-1)?.at ?? 0,
    touched: Date.now(),
    ...metadata,
    length: entries.length,
    ...(result ? { result } : begun && { open: 1 }),
  };
  return { summary, entries };
}

/** The seats that were played from this browser. */
export function ownSeats({ players, onlineSeat }: Pick<MatchSummary, "players" | "onlineSeat">): Seat[] {
  return onlineSeat === undefined ? peopleAmong(players).filter((seat) => !players[seat]?.program) : [onlineSeat];
}

/**
 * Whether this is a contest of three or more whose result was stored without placings. Such a result may give the win
 * and a score to someone who gave up. A team's winners are everyone or no one, so its result never matches.
 */
export function needsCorrection({ players, result }: MatchSummary): boolean {
  if (!result || result.outcome.placings || players.length < 3) return false;
  return result.outcome.winners.length > 0 && result.outcome.winners.length < players.length;
}
