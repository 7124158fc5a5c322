// Rooms that open together, as at the start of an event's round, write their ids on their matches in one transaction.

import type { Database } from "../db/schema.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { readOwners } from "./write-commits.ts";

const GROUP_MS = 25;

/** Returns the function that makes a room the owner of a match. */
export function groupTakeOvers(db: Database): (match: string, room: string) => Promise<void> {
  const waiting = new Map<string, string>();
  const write = oneAtATime(() => {
    const rooms = new Map(waiting);
    waiting.clear();
    return db.transaction().execute(async (transaction) => {
      // The matches are locked in the order that commits use, so the two cannot deadlock.
      await readOwners(transaction, [...rooms.keys()], { lock: true });
      for (const [id, room] of rooms)
        await transaction.updateTable("matches").set({ room, touched: Date.now() }).where("id", "=", id).execute();
    });
  }, GROUP_MS);
  return (match, room) => {
    waiting.set(match, room);
    return write();
  };
}
