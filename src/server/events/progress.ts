// What moves a round on without its host: the clock, and each match that finishes.

import { setImmediate } from "node:timers/promises";
import { DatabaseDownError } from "../db/errors.ts";
import type { Database } from "../db/schema.ts";
import type { ServerContext } from "../feature.ts";
import type { MatchFinished } from "../matches/finished-log/match-finished.ts";
import { pairFreePlayers } from "./arena.ts";
import { hasPresentEntrant } from "./entrants.ts";
import { lockEvent, markChanged, matchesOfEvent, readCurrentRound, updateEvent } from "./queries.ts";
import { runningClock } from "./round-clock.ts";
import { endRound } from "./rounds.ts";
import type { EventRow } from "./tables.ts";

/** An event that is looked at this late was without a server, and gets that time back. After longer, its players have gone. */
const OUTAGE_MS = { min: 3000, max: 600_000 } as const;
const RETRY_MS = 5000;
/** The time to see one's result before the next match. */
const REST_MS = 3000;
/** What is left of a race's clock once all its players have finished. */
const LAST_SECONDS_MS = 10_000;

/** Returns whether it changed anything that players see. */
async function tick(db: Database, event: EventRow): Promise<boolean> {
  const now = Date.now();
  // Another process may have been first.
  if (event.due_at === null || event.ends_at === null || event.due_at > now) return false;
  const lateMs = now - event.due_at;
  const lostMs = lateMs > OUTAGE_MS.min && lateMs < OUTAGE_MS.max ? lateMs : 0;
  if (event.ends_at + lostMs <= now) {
    await endRound(db, event);
    return true;
  }
  // A round with nobody there costs nothing until its end, or until someone comes.
  const tickMs = (await hasPresentEntrant(db, event.id, event.due_at)) ? undefined : Number.POSITIVE_INFINITY;
  await updateEvent(db, event.id, runningClock(event.ends_at + lostMs, tickMs));
  const round = await readCurrentRound(db, event);
  return (round.kind === "arena" && (await pairFreePlayers(db, event, round))) || lostMs > 0;
}

/** Looks at each event whose date has come. One event's failure does not hold up the others. */
export async function tickDueEvents({ db, signal, reportError }: ServerContext): Promise<void> {
  const due = await db.selectFrom("events").select("id").where("due_at", "<=", Date.now()).execute();
  for (const { id } of due) {
    // The embedded database never yields to the event loop by itself.
    await setImmediate();
    if (signal.aborted) return;
    try {
      await db.transaction().execute(async (transaction) => {
        const event = await lockEvent(transaction, id);
        if (event && (await tick(transaction, event))) await markChanged(transaction, id);
      });
    } catch (error) {
      if (error instanceof DatabaseDownError) throw error;
      reportError(error);
      await updateEvent(db, id, { due_at: Date.now() + RETRY_MS });
    }
  }
}

/** The reader of `match-finished`. It adds up nothing: points are read from the matches, so none can count twice. */
export async function noteMatchFinished(
  { match, event: terms, seats, time }: MatchFinished,
  db: Database,
): Promise<void> {
  if (!terms) return;
  const isOfRoundUnderWay = async (): Promise<unknown> =>
    db
      .selectFrom("matches")
      .innerJoin("events", "events.id", "matches.event")
      .select("matches.id")
      .where("matches.id", "=", match)
      .where("events.status", "=", "playing")
      .whereRef("events.round", "=", "matches.event_round")
      .executeTakeFirst();
  // The first check spares a lock for each match that a round's end has stopped. The round may end before the lock is taken.
  const event = (await isOfRoundUnderWay()) ? await lockEvent(db, terms.id) : undefined;
  if (!event || !(await isOfRoundUnderWay())) return;
  await markChanged(db, event.id);

  if ((await readCurrentRound(db, event)).kind === "arena") {
    const players = seats.flatMap(({ person }) => person?.player ?? []);
    const entrants = db
      .updateTable("event_entrants")
      .set({ ready_at: time + REST_MS })
      .where("event", "=", event.id);
    if (players.length > 0) await entrants.where("player", "in", players).execute();
    return;
  }
  const unfinished = await matchesOfEvent(db, event.id, event.round).where("status", "=", "playing").limit(1).execute();
  if (unfinished.length === 0 && event.ends_at !== null)
    await updateEvent(db, event.id, { ends_at: Math.min(event.ends_at, Date.now() + LAST_SECONDS_MS) });
}
