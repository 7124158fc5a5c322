// Deletes the names and the players that nothing refers to any more.

import type { Expression, SqlBool } from "kysely";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { Database } from "../db/schema.ts";
import { forEachSlice } from "../db/slices.ts";
import type { Expiry } from "../feature.ts";

/** A spectator has no seat, and may still sit down. */
const UNUSED_MS = 2 * DAY_MS;

/** A player's current name lasts as long as the player. */
async function expireNames(db: Database, isInSlice: Expression<SqlBool>, { now, isReferenced }: Expiry): Promise<void> {
  await db
    .deleteFrom("player_names")
    .where(isInSlice)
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
async function expirePlayers(
  db: Database,
  isInSlice: Expression<SqlBool>,
  { now, isReferenced }: Expiry,
): Promise<void> {
  await db
    .deleteFrom("players")
    .where(isInSlice)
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

export async function expirePlayersAndNames(db: Database, expiry: Expiry): Promise<void> {
  await forEachSlice(db, "player_names.id", expiry.signal, (isInSlice) => expireNames(db, isInSlice, expiry));
  await forEachSlice(db, "players.id", expiry.signal, (isInSlice) => expirePlayers(db, isInSlice, expiry));
}
