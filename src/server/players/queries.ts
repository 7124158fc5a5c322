// Finds the player who holds a device token, creates new players, and stores their names.

import { createHash } from "node:crypto";
import { randomId } from "../../kernel/record.ts";
import type { Database } from "../db/schema.ts";

/** `last_seen` and `last_used` are only this precise, so that a known token or name seldom costs a write or a lock. */
const PRECISION_MS = 3_600_000;

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function findDevice(db: Database, token: string): Promise<{ player: string; last_seen: number } | undefined> {
  return db
    .selectFrom("device_tokens")
    .select(["player", "last_seen"])
    .where("hash", "=", hashOf(token))
    .executeTakeFirst();
}

/** Returns the id of the token's player, or undefined for a token that is new here. It writes nothing. */
export async function findPlayer(db: Database, token: string): Promise<string | undefined> {
  return (await findDevice(db, token))?.player;
}

/** Returns the id of the token's player, who is created if the token is new here. */
export async function findOrCreatePlayer(db: Database, token: string, now = Date.now()): Promise<string> {
  const known = await findDevice(db, token);
  if (known && now - known.last_seen < PRECISION_MS) return known.player;
  return db.transaction().execute(async (transaction) => {
    const id = known?.player ?? randomId();
    if (!known) await transaction.insertInto("players").values({ id, created: now }).execute();
    // Two tabs may arrive together with a new token. Both get the first one's player, and the other row expires.
    const device = await transaction
      .insertInto("device_tokens")
      .values({ hash: hashOf(token), player: id, last_seen: now })
      .onConflict((conflict) => conflict.column("hash").doUpdateSet({ last_seen: now }))
      .returning("player")
      .executeTakeFirstOrThrow();
    return device.player;
  });
}

/** Stores a name that this player uses now, and returns its id. */
export async function saveName(db: Database, player: string, name: string): Promise<string> {
  const last_used = Date.now();
  const recent = await db
    .selectFrom("player_names")
    .select("id")
    .where((where) => where.and({ player, name }))
    .where("last_used", ">", last_used - PRECISION_MS)
    .executeTakeFirst();
  if (recent) return recent.id;
  const { id } = await db
    .insertInto("player_names")
    .values({ id: randomId(), player, name, last_used })
    .onConflict((conflict) => conflict.columns(["player", "name"]).doUpdateSet({ last_used }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
