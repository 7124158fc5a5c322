// Stores and reads the names that players use. A player's current name is the one that they used last.

import { type AliasedRawBuilder, sql } from "kysely";
import { randomId } from "../../kernel/record.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { hashOf } from "./queries.ts";
import type { PlayerNameRow } from "./tables.ts";

/** `last_used` is only this precise, so that the current name seldom costs a write or a lock. */
const USED_PRECISION_MS = 3_600_000;

/** Returns the player's names, the current one first. */
export function namesOf(db: Database, player: string): Promise<Omit<PlayerNameRow, "player">[]> {
  return db
    .selectFrom("player_names")
    .select(["id", freeText(db, "name"), "last_used"])
    .where("player", "=", player)
    .orderBy("last_used", "desc")
    .execute();
}

/** Selects, as `name`, the current name of the player whose id is in `column`. */
export function currentName(db: Database, column: string): AliasedRawBuilder<string, "name"> {
  return sql<string>`coalesce((select ${freeText(db, "name")} from player_names
    where player_names.player = ${sql.ref(column)} order by last_used desc limit 1), '')`.as("name");
}

/** Has `saveName` ignore these names of the player from now on, but for `allowed`. */
export async function blockNames(
  db: Database,
  player: string,
  names: readonly string[],
  allowed: string,
): Promise<void> {
  for (const name of names)
    await db
      .insertInto("replaced_names")
      .values({ player, hash: hashOf(name) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  await db
    .deleteFrom("replaced_names")
    .where((where) => where.and({ player, hash: hashOf(allowed) }))
    .execute();
}

async function isBlocked(db: Database, player: string, name: string): Promise<boolean> {
  const rows = await db
    .selectFrom("replaced_names")
    .select("hash")
    .where((where) => where.and({ player, hash: hashOf(name) }))
    .execute();
  return rows.length > 0;
}

/** Returns the id of a name that someone else has given the player. It never replaces one that they chose. */
export async function addGivenName(db: Database, player: string, name: string): Promise<string> {
  const { id } = await db
    .insertInto("player_names")
    .values({ id: randomId(), player, name, last_used: 0 })
    .onConflict((conflict) => conflict.columns(["player", "name"]).doUpdateSet({ name }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

/** Makes this the player's current name, and returns its id. For a name that the host has replaced, the current one stays. */
export async function saveName(db: Database, player: string, name: string): Promise<string> {
  const [current] = await namesOf(db, player);
  if (current?.name === name && Date.now() - current.last_used < USED_PRECISION_MS) return current.id;
  if (current && (await isBlocked(db, player, name))) return current.id;
  const last_used = Math.max(Date.now(), (current?.last_used ?? 0) + 1);
  const { id } = await db
    .insertInto("player_names")
    .values({ id: randomId(), player, name, last_used })
    .onConflict((conflict) => conflict.columns(["player", "name"]).doUpdateSet({ last_used }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
