// Reads, locks and deletes an event, and reads its rounds.

import type { SelectQueryBuilder, Updateable } from "kysely";
import { must } from "../../kernel/result.ts";
import type { MyEvent } from "../../protocol/event-responses.ts";
import type { FoundByCode } from "../../protocol/responses.ts";
import { type Database, isEmbedded, type Tables } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";
import { detachMatches } from "../matches/detach-matches.ts";
import type { EventRow, RoundRow } from "./tables.ts";

const MAX_LISTED = 30;

export const NO_SUCH_EVENT = { code: "no-such-event" } as const;

export function findEvent(db: Database, id: string): Promise<EventRow | undefined> {
  return db.selectFrom("events").selectAll().where("id", "=", id).executeTakeFirst();
}

/** The code of an event that is over leads nowhere, since it could be guessed for weeks, and its standings have names. */
export async function findEventByCode(db: Database, code: string): Promise<FoundByCode | undefined> {
  const found = await db
    .selectFrom("events")
    .innerJoin("event_rounds", "event_rounds.event", "events.id")
    .select(["id", "code", "game"])
    .where("code", "=", code)
    .where("status", "<>", "over")
    .where("event_rounds.round", "=", 1)
    .executeTakeFirst();
  return found && { ...found, kind: "event" };
}

export async function updateEvent(db: Database, id: string, columns: Updateable<EventRow>): Promise<void> {
  await db.updateTable("events").set(columns).where("id", "=", id).execute();
}

/**
 * Returns the event, and locks it until the transaction ends. Each change to an event does this first, so they happen one
 * after another in all processes.
 */
export function lockEvent(transaction: Database, id: string): Promise<EventRow | undefined> {
  const query = transaction.selectFrom("events").selectAll().where("id", "=", id);
  // A transaction of the embedded database already has the only lock that there is.
  return (isEmbedded(transaction) ? query : query.forNoKeyUpdate()).executeTakeFirst();
}

/** Has every process answer those who wait for this event to change. */
export async function markChanged(transaction: Database, id: string): Promise<void> {
  await transaction
    .updateTable("events")
    .set((row) => ({ version: row("version", "+", 1), touched: Date.now() }))
    .where("id", "=", id)
    .execute();
}

/** Has a round under way be looked at now, since someone has come. */
export async function wakeEvent(transaction: Database, id: string): Promise<void> {
  const now = Date.now();
  await transaction.updateTable("events").set({ due_at: now }).where("id", "=", id).where("due_at", ">", now).execute();
}

/** Runs `change` in a transaction that has locked the event. */
export function changeEvent<Value>(
  db: Database,
  id: string,
  change: (transaction: Database, event: EventRow) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    const event = (await lockEvent(transaction, id)) ?? refuse(NO_SUCH_EVENT);
    await markChanged(transaction, id);
    return change(transaction, event);
  });
}

export function readRounds(db: Database, event: string): Promise<RoundRow[]> {
  return db.selectFrom("event_rounds").selectAll().where("event", "=", event).orderBy("round").execute();
}

/** Returns the round under way, or the last one played. */
export async function readCurrentRound(db: Database, { id, round }: EventRow): Promise<RoundRow> {
  return must((await readRounds(db, id))[round - 1]);
}

/** The subquery of the ids of an event's matches, or of one round's. */
export function matchesOfEvent(
  db: Database,
  event: string,
  round?: number,
): SelectQueryBuilder<Tables, "matches", { id: string }> {
  const all = db.selectFrom("matches").select("id").where("event", "=", event);
  return round === undefined ? all : all.where("event_round", "=", round);
}

/** Deletes the event with its matches, whose rooms then close. */
export async function deleteEvent(transaction: Database, id: string): Promise<void> {
  await lockEvent(transaction, id);
  await detachMatches(transaction, matchesOfEvent(transaction, id));
  await transaction.deleteFrom("events").where("id", "=", id).execute();
}

export async function listMyEvents(db: Database, player: string): Promise<MyEvent[]> {
  const joined = db.selectFrom("event_entrants").select("event").where("player", "=", player).where("removed", "=", 0);
  const rows = await db
    .selectFrom("events")
    .select(["id", "title", "status", "host", "touched"])
    .where((where) => where("host", "=", player).or("id", "in", joined))
    .orderBy("touched", "desc")
    .limit(MAX_LISTED)
    .execute();
  return rows.map(({ host, ...event }) => ({ ...event, isHost: host === player }));
}
