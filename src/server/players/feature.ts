// The players feature. It has no route: it only deletes the names and the players that nothing refers to any more.

import { setImmediate } from "node:timers/promises";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { Database } from "../db/schema.ts";
import type { Expiry, Feature } from "../feature.ts";

/** A spectator has no name, and may still sit down. Their player lasts longer than a lobby does. */
const UNUSED_MS = 2 * DAY_MS;

/** Ids are random hexadecimal digits, so their first two cut a table into even slices. */
const ID_PREFIXES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

async function expireNames(db: Database, prefix: string, { now, isReferenced }: Expiry): Promise<void> {
  await db
    .deleteFrom("player_names")
    .where(({ between }) => between("id", prefix, `${prefix}z`))
    .where("last_used", "<", now - UNUSED_MS)
    .where(({ not }) => not(isReferenced("player_names")))
    .execute();
}

async function expirePlayers(db: Database, prefix: string, { now }: Expiry): Promise<void> {
  await db
    .deleteFrom("players")
    .where(({ between }) => between("id", prefix, `${prefix}z`))
    .where("created", "<", now - UNUSED_MS)
    .where(({ not, exists, selectFrom }) => {
      const names = selectFrom("player_names").select("id").whereRef("player", "=", "players.id");
      const devices = selectFrom("device_tokens").select("hash").whereRef("player", "=", "players.id");
      return not(exists(names)).and(not(exists(devices.where("last_seen", ">=", now - UNUSED_MS))));
    })
    .execute();
}

export const feature: Feature = {
  // This looks at every row, so it works in slices, between which moves can be committed.
  async expire(db, expiry) {
    for (const expireSlice of [expireNames, expirePlayers]) {
      for (const prefix of ID_PREFIXES) {
        await setImmediate();
        if (expiry.signal?.aborted) return;
        await expireSlice(db, prefix, expiry);
      }
    }
  },
};
