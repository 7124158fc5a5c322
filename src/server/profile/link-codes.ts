// The codes that add a device to a player: short link codes, and long recovery keys. Only their hashes are stored.

import { LINK_CODE_LENGTH, LINK_CODE_MINUTES } from "../../protocol/limits.ts";
import { parseCode, randomCode } from "../codes.ts";
import type { Database } from "../db/schema.ts";
import { type Device, hashOf } from "../players/queries.ts";
import type { LinkCodeRow } from "../players/tables.ts";

type Kind = LinkCodeRow["kind"];

/**
 * A link code is one of 1.8 × 10¹², so an address that guesses at the rate limit for the code's whole life has one chance in
 * a billion. A recovery key has 108 bits.
 */
const FORMATS = { link: { groups: LINK_CODE_LENGTH / 3, length: 3 }, recovery: { groups: 6, length: 4 } } as const;
const LINK_CODE_MS = LINK_CODE_MINUTES * 60_000;

/** Tells which kind of code someone meant to type, so that a refusal can name it. */
export function kindOf(typed: string): Kind {
  return parseCode(typed).length > LINK_CODE_LENGTH * 1.5 ? "recovery" : "link";
}

export async function revokeCodesMadeBy(
  db: Database,
  { player, hash }: Pick<Device, "player" | "hash">,
): Promise<void> {
  await db
    .deleteFrom("link_codes")
    .where((where) => where.and({ player, device: hash }))
    .execute();
}

/** Returns a new code, which replaces the player's earlier ones of its kind. */
export async function createCode(
  db: Database,
  { player, hash }: Pick<Device, "player" | "hash">,
  kind: Kind,
): Promise<string> {
  const { groups, length } = FORMATS[kind];
  const code = Array.from({ length: groups }, () => randomCode(length)).join("-");
  await db.transaction().execute(async (transaction) => {
    await transaction
      .deleteFrom("link_codes")
      .where((where) => where.and({ player, kind }))
      .execute();
    const row = { hash: hashOf(parseCode(code)), player, device: hash, kind, created: Date.now() };
    await transaction.insertInto("link_codes").values(row).execute();
  });
  return code;
}

/** Returns the id of the player who made the code, if it is still good. A link code is then used up. */
export async function redeemCode(transaction: Database, typed: string): Promise<string | undefined> {
  const key = { hash: hashOf(parseCode(typed)), kind: kindOf(typed) };
  const query =
    key.kind === "recovery"
      ? transaction
          .selectFrom("link_codes")
          .select("player")
          .where((where) => where.and(key))
      : transaction
          .deleteFrom("link_codes")
          .where((where) => where.and(key))
          .where("created", ">", Date.now() - LINK_CODE_MS)
          .returning("player");
  return (await query.executeTakeFirst())?.player;
}

/** Returns when the player's latest recovery key was made, if they have one. */
export async function recoveryKeyDate(db: Database, player: string): Promise<number | undefined> {
  const latest = await db
    .selectFrom("link_codes")
    .select("created")
    .where((where) => where.and({ player, kind: "recovery" }))
    .orderBy("created", "desc")
    .executeTakeFirst();
  return latest?.created;
}

export async function expireLinkCodes(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom("link_codes")
    .where("kind", "=", "link")
    .where("created", "<=", now - LINK_CODE_MS)
    .execute();
}
