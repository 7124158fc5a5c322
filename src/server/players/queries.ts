// Finds the player who holds a device token, and creates new players.

import { createHash } from "node:crypto";
import type { SelectQueryBuilder } from "kysely";
import { randomId } from "../../kernel/record.ts";
import { DatabaseDownError } from "../db/errors.ts";
import type { Database, Tables } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";

/** `last_seen` is only this precise, so that a known token seldom costs a write. */
const SEEN_PRECISION_MS = 60_000;

export interface Device {
  /** The key of the device's row. */
  readonly hash: string;
  readonly player: string;
  readonly banned: boolean;
}

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Returns the token's device, and notes that it was seen. Returns undefined for a token that is new here. */
export async function findDevice(db: Database, token: string, now = Date.now()): Promise<Device | undefined> {
  const hash = hashOf(token);
  const row = await db
    .selectFrom("device_tokens")
    .innerJoin("players", "players.id", "device_tokens.player")
    .select(["player", "banned", "last_seen"])
    .where("hash", "=", hash)
    .executeTakeFirst();
  if (row && now - row.last_seen >= SEEN_PRECISION_MS) {
    const seen = db.updateTable("device_tokens").set({ last_seen: now }).where("hash", "=", hash).execute();
    // A database that cannot be written just now can still answer what the caller came to read.
    await seen.catch((error) => error instanceof DatabaseDownError || Promise.reject(error));
  }
  return row && { hash, player: row.player, banned: row.banned === 1 };
}

/** Returns the id of the token's player, or undefined for a token that is new here. */
export async function findPlayer(db: Database, token: string): Promise<string | undefined> {
  return (await findDevice(db, token))?.player;
}

/** Creates a player with no device and no name, and returns their id. */
export async function createPlayer(db: Database, now = Date.now()): Promise<string> {
  const id = randomId();
  await db.insertInto("players").values({ id, created: now }).execute();
  return id;
}

/** Returns the id of the token's player, who is created if the token is new here. It refuses a banned player. */
export async function findOrCreatePlayer(db: Database, token: string, now = Date.now()): Promise<string> {
  const known = await findDevice(db, token, now);
  if (known) return known.banned ? refuse({ code: "banned" }) : known.player;
  return db.transaction().execute(async (transaction) => {
    const player = await createPlayer(transaction, now);
    // Two tabs may arrive together with a new token. Both get the first one's player, and the other row expires.
    const device = await transaction
      .insertInto("device_tokens")
      .values({ hash: hashOf(token), player, last_seen: now })
      .onConflict((conflict) => conflict.column("hash").doUpdateSet({ last_seen: now }))
      .returning("player")
      .executeTakeFirstOrThrow();
    return device.player;
  });
}

/** The subquery of the ids of banned players, whom every public list leaves out. */
export function bannedPlayers(db: Database): SelectQueryBuilder<Tables, "players", { id: string }> {
  return db.selectFrom("players").select("players.id").where("banned", "=", 1);
}

/** Counts the players who have had a page open lately. An open page asks for its player's matches at least once a minute. */
export async function countPresent(db: Database, now = Date.now()): Promise<number> {
  const { people } = await db
    .selectFrom("device_tokens")
    .select(({ fn }) => fn.count("player").distinct().as("people"))
    .where("last_seen", ">", now - 2 * SEEN_PRECISION_MS)
    .executeTakeFirstOrThrow();
  return Number(people);
}
