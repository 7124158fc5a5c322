// Exports, merges, erases and renames a player, across all features.

import { sql } from "kysely";
import type { Database } from "./db/schema.ts";
import type { PlayerData } from "./feature.ts";
import { features } from "./features.ts";
import { blankInChats } from "./matches/blank-names.ts";
import { lockCursor } from "./matches/finished-log/delivery.ts";
import { detachRooms } from "./matches/player-seats.ts";
import { blockNames, namesOf, saveName } from "./players/names.ts";

const parts = features.flatMap(({ playerData }) => playerData ?? []);

/** Keeps the readers of `match-finished` from adding a row about a player or a name that is about to be deleted. */
async function lockReaders(transaction: Database): Promise<void> {
  for (const { matchFinishedReader: reader } of features) if (reader) await lockCursor(transaction, reader.name);
}

/** Makes every row that refers to one name refer to another, and deletes the first. */
async function replaceName(db: Database, oldId: string, newId: string): Promise<void> {
  for (const reference of features.flatMap(({ references }) => references?.player_names ?? [])) {
    const [table = "", column = ""] = reference.split(".");
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = ${newId} where ${sql.ref(column)} = ${oldId}`.execute(
      db,
    );
  }
  await db.deleteFrom("player_names").where("id", "=", oldId).execute();
}

/** Replaces every name that the player has used, in all their matches and scores, and keeps those names from coming back. */
export async function renamePlayer(transaction: Database, player: string, name: string): Promise<void> {
  await lockReaders(transaction);
  await detachRooms(transaction, player);
  const oldNames = await namesOf(transaction, player);
  const replaced = oldNames.flatMap((old) => (old.name === name ? [] : old.name));
  await blockNames(transaction, player, replaced, name);
  await blankInChats(transaction, player, replaced);
  const newId = await saveName(transaction, player, name);
  for (const { id } of oldNames) if (id !== newId) await replaceName(transaction, id, newId);
}

export const playerData: Required<PlayerData> = {
  async export(db, player) {
    const document = {};
    for (const part of parts) Object.assign(document, await part.export(db, player));
    return document;
  },

  async merge(transaction, players) {
    const { from, into } = players;
    await lockReaders(transaction);
    const keptNames = await namesOf(transaction, into);
    for (const part of parts) await part.merge?.(transaction, players);
    for (const { id, name } of await namesOf(transaction, from)) {
      const same = keptNames.find((kept) => kept.name === name);
      if (same) await replaceName(transaction, id, same.id);
      else await transaction.updateTable("player_names").set({ player: into }).where("id", "=", id).execute();
    }
    // The player goes on under the name that they had, however recent the other's are.
    if (keptNames[0]) await saveName(transaction, into, keptNames[0].name);
    await transaction.updateTable("device_tokens").set({ player: into }).where("player", "=", from).execute();
    await transaction.deleteFrom("players").where("id", "=", from).execute();
  },

  async erase(transaction, player) {
    await lockReaders(transaction);
    for (const part of parts) await part.erase?.(transaction, player);
    await transaction.deleteFrom("players").where("id", "=", player).execute();
  },
};
