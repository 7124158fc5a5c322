// Reads and updates an event's entrants. An entrant is one player's place in one event, known there by its number.

import type { Updateable } from "kysely";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { lockEvent, wakeEvent } from "./queries.ts";
import type { EntrantRow } from "./tables.ts";

/** An open page asks for its place every few seconds. Someone who has not for this long is not paired. */
const ABSENT_AFTER_MS = 30_000;
/** `last_seen` is only this precise, so that most requests cost no write. */
export const PRESENCE_PRECISION_MS = 10_000;

export interface Entrant extends EntrantRow {
  readonly name: string;
}

/** Returns all of them, in order of number. Someone whom the server has banned counts as removed. */
export async function readEntrants(db: Database, event: string): Promise<Entrant[]> {
  const rows = await db
    .selectFrom("event_entrants")
    .selectAll()
    .select(({ selectFrom }) => [
      selectFrom("player_names").select(freeText(db, "name")).whereRef("id", "=", "name_id").as("name"),
      selectFrom("players").select("banned").whereRef("id", "=", "event_entrants.player").as("banned"),
    ])
    .where("event", "=", event)
    .orderBy("number")
    .execute();
  return rows.map(({ name, banned, ...row }) => ({ ...row, name: name ?? "", removed: banned || row.removed }));
}

export function withoutRemoved(entrants: readonly Entrant[]): Entrant[] {
  return entrants.filter(({ removed }) => !removed);
}

export function isPresent({ last_seen }: Entrant, now: number): boolean {
  return now - last_seen < ABSENT_AFTER_MS;
}

/** Whether anyone was present at this date, or has come since. */
export async function hasPresentEntrant(db: Database, event: string, date: number): Promise<boolean> {
  const present = db.selectFrom("event_entrants").select("number").where("event", "=", event);
  return (
    (
      await present
        .where("last_seen", ">", date - ABSENT_AFTER_MS)
        .limit(1)
        .execute()
    ).length > 0
  );
}

export async function updateEntrants(
  db: Database,
  event: string,
  numbers: readonly number[],
  columns: Updateable<EntrantRow>,
): Promise<void> {
  if (numbers.length > 0)
    await db
      .updateTable("event_entrants")
      .set(columns)
      .where("event", "=", event)
      .where("number", "in", numbers)
      .execute();
}

/** Notes that these entrants are here. The wait for an opponent starts again for one who was absent. */
export function markSeen(db: Database, event: string, numbers: readonly number[]): Promise<void> {
  const now = Date.now();
  return db.transaction().execute(async (transaction) => {
    await lockEvent(transaction, event);
    await wakeEvent(transaction, event);
    await transaction
      .updateTable("event_entrants")
      .set({ ready_at: now })
      .where("event", "=", event)
      .where("number", "in", numbers)
      .where("last_seen", "<=", now - ABSENT_AFTER_MS)
      .where("ready_at", "is not", null)
      .execute();
    await updateEntrants(transaction, event, numbers, { last_seen: now });
  });
}
