// Delivers each `match-finished` event to each reader exactly once, across restarts and processes. A reader's place in
// the log is a row that is locked and moved in the same transaction as the reader's own writes.

import { setImmediate } from "node:timers/promises";
import type { Database } from "../../db/schema.ts";
import { oneAtATime } from "../../one-at-a-time.ts";
import type { DamagedMatches } from "../damage.ts";
import { type MatchFinishedReader, numberNewEvents, readMatchFinished } from "./match-finished.ts";

const EVENTS_PER_TRANSACTION = 20;

/** Only reads, so a server with nothing new writes nothing. */
async function hasUnread(db: Database, reader: string): Promise<boolean> {
  const cursor = db.selectFrom("event_cursors").select("sequence").where("reader", "=", reader);
  const unread = await db
    .selectFrom("match_finished_events")
    // A host may have deleted a match by hand, in a shell that does not cascade. Its event cannot be read.
    .innerJoin("matches", "matches.id", "match_finished_events.match")
    .select("sequence")
    .where(({ eb, fn, lit }) => eb("sequence", ">", fn.coalesce(cursor, lit(0))))
    .limit(1)
    .execute();
  return unread.length > 0;
}

/** Locks a reader's cursor until the transaction ends, and returns the number of the last event that it has read. */
export async function lockCursor(transaction: Database, reader: string): Promise<number> {
  // The update changes nothing, but it locks the row. Another process waits here, and then gets the moved cursor.
  const { sequence } = await transaction
    .insertInto("event_cursors")
    .values({ reader, sequence: 0 })
    .onConflict((conflict) => conflict.column("reader").doUpdateSet({ reader }))
    .returning("sequence")
    .executeTakeFirstOrThrow();
  return sequence;
}

function deliverBatch(db: Database, damage: DamagedMatches, reader: MatchFinishedReader): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const range = { after: await lockCursor(transaction, reader.name), limit: EVENTS_PER_TRANSACTION };
    const { events, last } = await readMatchFinished(transaction, damage, range);
    for (const event of events) await reader.read(event, transaction);
    await transaction.updateTable("event_cursors").set({ sequence: last }).where("reader", "=", reader.name).execute();
  });
}

interface DeliverySetup {
  readonly db: Database;
  readonly damage: DamagedMatches;
  readonly readers: readonly MatchFinishedReader[];
  /** Stops all deliveries after their current batch. The rest is delivered at the next start. */
  readonly signal?: AbortSignal;
  /** Called when a reader starts to fail, and not again until it has recovered. */
  onError(error: unknown, reader: string): void;
}

/**
 * Brings the reader of this name, or else every reader, up to date. It never rejects: it returns false if a reader is
 * still behind. One reader's failure does not hold up the others.
 */
export type DeliverEvents = (reader?: string) => Promise<boolean>;

export function eventDelivery({ db, damage, readers, signal, onError }: DeliverySetup): DeliverEvents {
  function deliveryTo(reader: MatchFinishedReader): () => Promise<boolean> {
    let failing = false;
    return oneAtATime(async () => {
      try {
        if (!signal?.aborted) await numberNewEvents(db);
        while (!signal?.aborted && (await hasUnread(db, reader.name))) {
          await deliverBatch(db, damage, reader);
          // The embedded database never yields to the event loop by itself.
          await setImmediate();
        }
        failing = false;
      } catch (error) {
        if (!failing) onError(error, reader.name);
        failing = true;
      }
      return !failing && !signal?.aborted;
    });
  }

  const deliveries = new Map(readers.map((reader) => [reader.name, deliveryTo(reader)]));
  if (deliveries.size < readers.length) throw new Error("Two readers of match-finished have the same name");
  return async (only) => {
    const wanted = [...deliveries].filter(([name]) => only === undefined || name === only);
    return (await Promise.all(wanted.map(([, deliver]) => deliver()))).every(Boolean);
  };
}
