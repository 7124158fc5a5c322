// Deletes the names and the players that nothing refers to any more.

import { setImmediate } from "node:timers/promises";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { Database } from "../db/schema.ts";
import type { Expiry } from "../feature.ts";

/** A spectator has no seat, and may still sit down. */
const UNUSED_MS = 2 * DAY_MS;

/** Ids are random hexadecimal digits, so their first two cut a table into even slices. */
const ID_PREFIXES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** A player's current name lasts as long as the player. */
async function expireNames(db: Database, prefix: string, { now, isReferenced }: Expiry): Promise<void> {
  await db
    .deleteFrom("player_names")
    .where(({ between }) => between("id", prefix, `${prefix}z`))
    .where("last_used", "<", now - UNUSED_MS)
    .where(({ not }) => not(isReferenced("player_names")))
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("player_names as later")
          .select("later.id")
          .whereRef("later.player", "=", "player_names.player")
          .whereRef("later.last_used", ">", "player_names.last_used"),
      ),
    )
    .execute();
}

/** A ban lasts, and so does a player who has linked devices. */
async function expirePlayers(db: Database, prefix: string, { now, isReferenced }: Expiry): Promise<void> {
  await db
    .deleteFrom("players")
    .where(({ between }) => between("id", prefix, `${prefix}z`))
    .where("created", "<", now - UNUSED_MS)
    .where("banned", "<>", 1)
    .where(({ and, eb, not, exists, selectFrom }) => {
      const devices = selectFrom("device_tokens").whereRef("player", "=", "players.id");
      return and([
        not(isReferenced("players")),
        not(exists(devices.select("hash").where("last_seen", ">=", now - UNUSED_MS))),
        eb(
          devices.select(({ fn }) => fn.countAll<number>().as("count")),
          "<",
          2,
        ),
      ]);
    })
    .execute();
}

/** This looks at every row, so it works in slices, between which moves can be committed. */
export async function expirePlayersAndNames(db: Database, expiry: Expiry): Promise<void> {
  for (const expireSlice of [expireNames, expirePlayers]) {
    for (const prefix of ID_PREFIXES) {
      await setImmediate();
      if (expiry.signal?.aborted) return;
      await expireSlice(db, prefix, expiry);
    }
  }
}
