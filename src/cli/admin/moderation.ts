// The commands of `quadrille admin` that list and change players and scores.

import * as v from "valibot";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { nameSchema } from "../../protocol/messages.ts";
import { banPlayer, listPlayers, playerExists, unbanPlayer } from "../../server/admin/players.ts";
import { openDatabase } from "../../server/db/database.ts";
import { emptyLog } from "../../server/db/empty-log.ts";
import { DatabaseDownError } from "../../server/db/errors.ts";
import type { Database } from "../../server/db/schema.ts";
import { removeScore } from "../../server/leaderboards/queries.ts";
import { playerData, renamePlayer } from "../../server/player-data.ts";
import { namesOf } from "../../server/players/names.ts";
import { UsageError } from "../errors.ts";
import { cannotOpenDatabase, causeOf, type DatabaseFlags } from "../server-options.ts";
import { printJson, printLines, tabulate } from "../terminal.ts";

async function withDatabase<Value>(flags: DatabaseFlags, work: (db: Database) => Promise<Value>): Promise<Value> {
  const db = await openDatabase({ url: flags.database, folder: flags.data, mustBeCurrent: true }).catch((error) => {
    throw new Error(cannotOpenDatabase(flags, error));
  });
  try {
    return await work(db);
  } catch (error) {
    throw error instanceof DatabaseDownError ? new Error(`The database failed: ${causeOf(error.cause)}.`) : error;
  } finally {
    await db.destroy();
  }
}

/** Makes the change in one transaction, and then prints what it did to whom. */
async function changePlayer(
  id: string,
  flags: DatabaseFlags,
  change: (transaction: Database, player: string) => Promise<void>,
  outcome: string,
): Promise<void> {
  const name = await withDatabase(flags, async (db) => {
    const before = await db.transaction().execute(async (transaction) => {
      if (!(await playerExists(transaction, id)))
        throw new Error(`No player has the id ${id}. To find one, run: quadrille admin players --find NAME`);
      const [current] = await namesOf(transaction, id);
      await change(transaction, id);
      return current?.name;
    });
    await emptyLog(db);
    return before;
  });
  printLines([`Player ${id}${name ? ` (${name})` : ""} ${outcome}.`]);
}

export async function printPlayers(
  flags: DatabaseFlags & { readonly find?: string; readonly json?: boolean },
): Promise<void> {
  const players = await withDatabase(flags, (db) => listPlayers(db, flags.find));
  if (flags.json) return printJson({ players });
  const rows = players.map(({ id, name, otherNames, banned }) => [
    id,
    name,
    banned ? "banned" : "",
    otherNames ? `also: ${otherNames.join(", ")}` : "",
  ]);
  printLines(rows.length > 0 ? tabulate(rows, () => false) : ["No player was found."]);
}

export function rename(id: string, typed: string, flags: DatabaseFlags): Promise<void> {
  const name = v.safeParse(nameSchema, typed);
  if (!name.success) throw new UsageError(`A name has from 1 to ${NAME_LENGTH} characters.`);
  return changePlayer(
    id,
    flags,
    (transaction) => renamePlayer(transaction, id, name.output),
    `is now ${name.output}, in all their matches and scores`,
  );
}

export const ban = (id: string, flags: DatabaseFlags): Promise<void> =>
  changePlayer(id, flags, banPlayer, "is banned, and forfeits any match under way");

export const unban = (id: string, flags: DatabaseFlags): Promise<void> =>
  changePlayer(id, flags, unbanPlayer, "may play again");

export const erase = (id: string, flags: DatabaseFlags): Promise<void> =>
  changePlayer(id, flags, playerData.erase, "is erased");

/** `match` is an id, or the address of its replay. */
export async function removeMatchScore(match: string, flags: DatabaseFlags): Promise<void> {
  const id = /\/online\/(\w+)/.exec(match)?.[1] ?? match;
  if (!(await withDatabase(flags, (db) => removeScore(db, id))))
    throw new Error(`The match ${id} is on no leaderboard.`);
  printLines([`The score of match ${id} is removed.`]);
}
