// Lists a player's devices, adds one from a code, and removes one.

import type { Devices } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { ServerContext } from "../feature.ts";
import { refuse } from "../http/refusal-error.ts";
import { shareCollected } from "../matches/my-matches.ts";
import { detachRooms } from "../matches/player-seats.ts";
import { bannedPlayers, type Device, hashOf } from "../players/queries.ts";
import { recoveryKeyDate, redeemCode, revokeCodesMadeBy } from "./link-codes.ts";

/** The id by which a device is named outside the server. It does not give away the hash of its token. */
const idOf = (hash: string): string => hashOf(hash).slice(0, 16);

function deviceRows(
  db: Database,
  player: string,
): Promise<{ hash: string; label: string | null; last_seen: number }[]> {
  return db
    .selectFrom("device_tokens")
    .select(["hash", freeText(db, "label"), "last_seen"])
    .where("player", "=", player)
    .orderBy("last_seen", "desc")
    .execute();
}

/** `current` is the hash of the device that asks. */
export async function listDevices(db: Database, player: string, current?: string): Promise<Devices> {
  return {
    devices: (await deviceRows(db, player)).map(({ hash, label, last_seen }) => ({
      id: idOf(hash),
      label: label ?? "",
      lastSeen: last_seen,
      current: hash === current,
    })),
    recoveryKeyDate: await recoveryKeyDate(db, player),
  };
}

export async function labelDevice(db: Database, token: string, label: string | undefined): Promise<void> {
  if (label) await db.updateTable("device_tokens").set({ label }).where("hash", "=", hashOf(token)).execute();
}

/**
 * Gives the token to the player who made the code, and returns that player's id, or undefined if the code is not good. A
 * player who had the token is merged into the other. A refusal does not use the code up.
 */
export function adoptDevice(
  { db, playerData }: Pick<ServerContext, "db" | "playerData">,
  token: string,
  code: string,
): Promise<string | undefined> {
  const hash = hashOf(token);
  return db.transaction().execute(async (transaction) => {
    const into = await redeemCode(transaction, code);
    if (!into) return undefined;
    const device = await transaction
      .selectFrom("device_tokens")
      .select("player")
      .where("hash", "=", hash)
      .executeTakeFirst();
    const from = device?.player ?? into;
    const banned = await bannedPlayers(transaction).where("id", "in", [from, into]).execute();
    if (banned.length > 0) refuse({ code: "banned" });
    if (from !== into) await playerData.merge(transaction, { from, into });
    if (!device) {
      await transaction.insertInto("device_tokens").values({ hash, player: into, last_seen: Date.now() }).execute();
      await shareCollected(transaction, into, [hash]);
    }
    return into;
  });
}

/** Another device may be in the wrong hands, so it also loses its sockets, and the codes and keys that it made. */
export function removeDevice(db: Database, { player, hash: caller }: Device, id: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const devices = await deviceRows(transaction, player);
    const { hash } = devices.find((device) => idOf(device.hash) === id) ?? refuse({ code: "no-such-device" });
    if (devices.length === 1 && !(await recoveryKeyDate(transaction, player))) refuse({ code: "last-device" });
    await transaction.deleteFrom("device_tokens").where("hash", "=", hash).execute();
    if (hash !== caller) await revokeCodesMadeBy(transaction, { player, hash });
    await detachRooms(transaction, player);
  });
}
