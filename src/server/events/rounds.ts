// Starts, pauses, extends and ends an event's rounds. Each function runs with the event locked.

import type { Database } from "../db/schema.ts";
import { detachMatches, stopMatches } from "../matches/detach-matches.ts";
import { pairFreePlayers } from "./arena.ts";
import { readEntrants, updateEntrants, withoutRemoved } from "./entrants.ts";
import { matchesOfEvent, readCurrentRound, readRounds, updateEvent } from "./queries.ts";
import { requestReport } from "./reports.ts";
import { msLeftOf, NO_CLOCK, runningClock } from "./round-clock.ts";
import { readRoundSeats, startRaceMatches } from "./round-matches.ts";
import { resultsOf } from "./scoring.ts";
import type { EventRow } from "./tables.ts";

const MINUTE_MS = 60_000;
/** A race's first summary waits until its players have their boards. */
const FIRST_SUMMARY_MS = 2000;

async function update(db: Database, event: EventRow, columns: Partial<EventRow>): Promise<EventRow> {
  await updateEvent(db, event.id, columns);
  return { ...event, ...columns };
}

/**
 * Ends the round under way, if any: stops its matches, stores its results and reveals its records. That is all one
 * transaction, so a move is either in both the record and the result, or in neither.
 */
export async function endRound(db: Database, event: EventRow): Promise<EventRow> {
  if (event.status !== "playing") return event;
  const { id, round } = event;
  await stopMatches(db, matchesOfEvent(db, id, round));
  await db
    .updateTable("matches")
    .set({ sealed: 0, paused: 0 })
    .where("id", "in", matchesOfEvent(db, id, round))
    .execute();
  const { kind } = await readCurrentRound(db, event);
  const results = resultsOf(kind, withoutRemoved(await readEntrants(db, id)), await readRoundSeats(db, id, round));
  const rows = results.map(({ score = null, cost = null, ...result }) => ({
    ...result,
    score,
    cost,
    event: id,
    round,
  }));
  if (rows.length > 0) await db.insertInto("event_results").values(rows).execute();
  await requestReport(db, event, Date.now());
  const isLast = round === (await readRounds(db, id)).length;
  return update(db, event, { ...NO_CLOCK, status: isLast ? "over" : "between" });
}

/** Ends the event early. The rounds that have not started are never played. */
export async function endEvent(db: Database, event: EventRow): Promise<EventRow> {
  return update(db, await endRound(db, event), { status: "over" });
}

/** Ends the round under way, if any, and starts the next, if any. */
export async function startNextRound(db: Database, before: EventRow): Promise<void> {
  const ended = await endRound(db, before);
  const round = (await readRounds(db, before.id))[before.round];
  if (!round || ended.status === "over") return;
  const now = Date.now();
  const round_ms = round.minutes * MINUTE_MS;
  const event = await update(db, ended, {
    status: "playing",
    round: round.round,
    round_ms,
    ...runningClock(now + round_ms),
  });
  const entrants = withoutRemoved(await readEntrants(db, event.id));
  if (round.kind === "race") {
    await startRaceMatches(db, event, round, entrants);
    await requestReport(db, event, now + FIRST_SUMMARY_MS);
  } else {
    const numbers = entrants.map(({ number }) => number);
    await updateEntrants(db, event.id, numbers, { ready_at: now });
    await pairFreePlayers(db, event, round);
  }
}

/** A paused match has no room, so none of its clocks runs. */
export async function pauseRound(db: Database, event: EventRow, isPaused: boolean): Promise<void> {
  if (event.status !== "playing") return;
  const msLeft = msLeftOf(event);
  await update(db, event, isPaused ? { ...NO_CLOCK, paused_ms_left: msLeft } : runningClock(Date.now() + msLeft));
  const matches = matchesOfEvent(db, event.id, event.round);
  if (isPaused) await detachMatches(db, matches);
  else await requestReport(db, event, Date.now());
  await db
    .updateTable("matches")
    .set({ paused: isPaused ? 1 : 0 })
    .where("id", "in", matches)
    .where("paused", "=", isPaused ? 0 : 1)
    .execute();
}

export async function extendRound(db: Database, event: EventRow, minutes: number): Promise<void> {
  if (event.status !== "playing") return;
  const addedMs = minutes * MINUTE_MS;
  const msLeft = msLeftOf(event) + addedMs;
  const clock = event.paused_ms_left === null ? runningClock(Date.now() + msLeft) : { paused_ms_left: msLeft };
  await update(db, event, { ...clock, round_ms: event.round_ms + addedMs });
}
