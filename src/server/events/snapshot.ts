// Reads an event as it stands, with its rankings. All the answers of the event's routes are made from a snapshot.

import type { Standing } from "../../protocol/event-responses.ts";
import type { Database } from "../db/schema.ts";
import { type Entrant, readEntrants, withoutRemoved } from "./entrants.ts";
import { findEvent, readRounds } from "./queries.ts";
import { type RoundSeat, readRoundSeats, seatsByPlayer } from "./round-matches.ts";
import { type EntrantResult, resultsOf, standingsOf } from "./scoring.ts";
import type { EventRow, RoundRow } from "./tables.ts";

export interface EventSnapshot {
  readonly event: EventRow;
  readonly rounds: readonly RoundRow[];
  /** Those who were removed are here too, but in no ranking. */
  readonly entrants: readonly Entrant[];
  readonly standings: readonly Standing[];
  /** The results of the round under way or last played, the best first. */
  readonly ranking: readonly EntrantResult[];
  /** A player's seats in that round's matches. */
  seatsOf(player: string): readonly RoundSeat[];
}

/** Returns the stored results of the rounds that have ended, or of one of them, the best first. */
export async function readResults(
  db: Database,
  event: string,
  round?: number,
): Promise<(EntrantResult & { readonly round: number })[]> {
  const all = db.selectFrom("event_results").selectAll().where("event", "=", event).orderBy("rank").orderBy("number");
  const rows = await (round === undefined ? all : all.where("round", "=", round)).execute();
  return rows.map(({ event: _, score, cost, ...row }) => ({
    ...row,
    score: score ?? undefined,
    cost: cost ?? undefined,
  }));
}

/** Adds up the rounds before this one. Should this one end during the snapshot's queries, it is still counted only once. */
async function readEarlierPoints(db: Database, { id, round }: EventRow): Promise<{ number: number; points: number }[]> {
  const rows = await db
    .selectFrom("event_results")
    .select(({ fn }) => ["number", fn.sum("points").as("points")])
    .where("event", "=", id)
    .where("round", "<", round)
    .groupBy("number")
    .execute();
  return rows.map(({ number, points }) => ({ number, points: Number(points) }));
}

export async function readSnapshot(db: Database, id: string): Promise<EventSnapshot | undefined> {
  const event = await findEvent(db, id);
  if (!event) return undefined;
  const rounds = await readRounds(db, id);
  const entrants = await readEntrants(db, id);
  const seats = await readRoundSeats(db, id, event.round);
  const inEvent = withoutRemoved(entrants);
  const numbers = new Set(inEvent.map(({ number }) => number));
  const kind = event.status === "playing" ? rounds[event.round - 1]?.kind : undefined;
  // A race gives its points only when it ends, and an arena with each match.
  const ranking = kind
    ? resultsOf(kind, inEvent, seats).map((result) => (kind === "race" ? { ...result, points: 0 } : result))
    : (await readResults(db, id, event.round)).flatMap(({ round: _, ...result }) =>
        numbers.has(result.number) ? result : [],
      );
  const standings = standingsOf(inEvent, [...(await readEarlierPoints(db, event)), ...ranking]);
  return { event, rounds, entrants, standings, ranking, seatsOf: seatsByPlayer(seats) };
}
