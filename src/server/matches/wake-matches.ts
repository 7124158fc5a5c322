// Opens the matches in which something has come due while nobody was connected, such as the end of a move's days.

import type { ServerContext } from "../feature.ts";

const MATCHES_AT_A_TIME = 50;
/** A match whose room commits nothing, as when its process dies, is woken again after this long. */
const RETRY_MS = 60_000;

/**
 * Moving `wake_at` claims a match for this process. The room then does what is due, and stores the next date. Only one room
 * can commit to a match, so that happens once, even if a player opens the match at the same moment.
 */
export async function wakeMatches({ db, reserve, signal }: ServerContext): Promise<void> {
  const now = Date.now();
  const due = await db
    .selectFrom("matches")
    .select("id")
    .where("wake_at", "<=", now)
    .orderBy("wake_at")
    .limit(MATCHES_AT_A_TIME)
    .execute();
  if (due.length === 0) return;
  const claimed = await db
    .updateTable("matches")
    .set({ wake_at: now + RETRY_MS })
    .where(
      "id",
      "in",
      due.map(({ id }) => id),
    )
    .where("wake_at", "<=", now)
    .returning("id")
    .execute();
  for (const { id } of claimed) {
    if (signal.aborted) return;
    // Nobody takes up this reservation. It finds or opens the room, which leaves memory once it has lapsed.
    const room = await reserve({ match: id, player: "", address: "" });
    if (!room.ok && room.error.code === "damaged-online-match")
      await db.updateTable("matches").set({ wake_at: null }).where("id", "=", id).execute();
  }
}
