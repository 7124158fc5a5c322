// Reads, locks and deletes an event, and reads its rounds.

import type { SelectQueryBuilder, Updateable } from "kysely";
import { must } from "../../kernel/result.ts";
import type { MyEvent } from "../../protocol/event-responses.ts";
import type { FoundByCode } from "../../protocol/responses.ts";
import type { Database, Tables } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";
import { detachMatches } from "../matches/detach-matches.ts";
import type { EventRow, RoundRow } from "./tables.ts";

const MAX_LISTED = 30;

export const NO_SUCH_EVENT = { code: "no-such-event" } as const;

export function findEvent(db: Database, id: string): Promise<EventRow | undefined> {
  return db.selectFrom("events").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function findEventByCode(db: Database, code: string): Promise<FoundByCode | undefined> {
  const found = await db
    .selectFrom("events")
    .innerJoin("event_rounds", "event_rounds.event", "events.id")
    .select(["id", "code", "game"])
    .where("code", "=", code)
    .where("event_rounds.round", "=", 1)
    .executeTakeFirst();
  return found && { ...found, kind: "event" };
}

export async function updateEvent(db: Database, id: string, columns: Updateable<EventRow>): Promise<void> {
  await db.updateTable("events").set(columns).where("id", "=", id).execute();
}

/**
 * Returns the event, and locks it until the transaction ends. Whatever writes an event's rows does this first, so its
 * changes happen one after another in all processes. Unless `isQuiet`, those who wait for a change are then told.
 */
export function lockEvent(transaction: Database, id: string, { isQuiet = false } = {}): Promise<EventRow | undefined> {
  return transaction
    .updateTable("events")
    .set((row) =>
      isQuiet ? { version: row.ref("version") } : { version: row("version", "+", 1), touched: Date.now() },
    )
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
}

/** Runs `change` in a transaction that has locked the event. */
export function changeEvent<Value>(
  db: Database,
  id: string,
  change: (transaction: Database, event: EventRow) => Promise<Value>,
): Promise<Value> {
  return db
    .transaction()
    .execute(async (transaction) => change(transaction, (await lockEvent(transaction, id)) ?? refuse(NO_SUCH_EVENT)));
}

export function readRounds(db: Database, event: string): Promise<RoundRow[]> {
  return db.selectFrom("event_rounds").selectAll().where("event", "=", event).orderBy("round").execute();
}

/** Returns the round under way, or the last one played. */
export async function readCurrentRound(db: Database, { id, round }: EventRow): Promise<RoundRow> {
  return must((await readRounds(db, id))[round - 1]);
}

/** The subquery of the ids of an event's matches, or of one round's. */
export function matchesOf(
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
  await detachMatches(transaction, matchesOf(transaction, id));
  await transaction.deleteFrom("events").where("id", "=", id).execute();
}

export async function listMyEvents(db: Database, player: string): Promise<MyEvent[]> {
  const joined = db.selectFrom("event_entrants").select("event").where("player", "=", player).where("removed", "=", 0);
  const rows = await db
    .selectFrom("events")
    .select(["id", "title", "status", "host"])
    .where((where) => where("host", "=", player).or("id", "in", joined))
    .orderBy("touched", "desc")
    .limit(MAX_LISTED)
    .execute();
  return rows.map(({ host, ...event }) => ({ ...event, isHost: host === player }));
}
