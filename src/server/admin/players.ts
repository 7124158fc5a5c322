// What a host can do to players with `quadrille admin`. It touches only the database, which running servers then follow.

import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { cancelForfeits, leaveMatches } from "../matches/player-seats.ts";

export interface ListedPlayer {
  readonly id: string;
  readonly name: string;
  /** Earlier names, which their matches and scores still show. */
  readonly otherNames?: readonly string[];
  readonly banned?: true;
}

const simplify = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Lists the players, the latest active first. `find` is part of any of their names, whatever its case and accents. */
export async function listPlayers(db: Database, find = ""): Promise<ListedPlayer[]> {
  const rows = await db
    .selectFrom("players")
    .leftJoin("player_names", "player_names.player", "players.id")
    .select(["players.id", "banned", freeText(db, "name")])
    // A player with neither a name nor a device only holds the seats of someone who was erased.
    .where(({ eb, exists, selectFrom }) =>
      eb("name", "is not", null).or(
        exists(selectFrom("device_tokens").select("hash").whereRef("player", "=", "players.id")),
      ),
    )
    .orderBy(({ fn }) => fn.coalesce("last_used", "created"), "desc")
    .execute();
  const players = new Map<string, { banned: boolean; names: string[] }>();
  for (const { id, banned, name } of rows)
    players.set(id, { banned: banned === 1, names: [...(players.get(id)?.names ?? []), name ?? ""] });
  return [...players]
    .filter(([, { names }]) => names.some((name) => simplify(name).includes(simplify(find))))
    .map(
      ([
        id,
        {
          banned,
          names: [name = "", ...otherNames],
        },
      ]) => ({
        id,
        name,
        ...(otherNames.length > 0 && { otherNames }),
        ...(banned && { banned }),
      }),
    );
}

export async function playerExists(db: Database, player: string): Promise<boolean> {
  return (await db.selectFrom("players").select("id").where("id", "=", player).executeTakeFirst()) !== undefined;
}

/** The player forfeits their matches and leaves every ranking. Their scores are kept, and come back if the ban is lifted. */
export async function banPlayer(transaction: Database, player: string): Promise<void> {
  await transaction.updateTable("players").set({ banned: 1 }).where("id", "=", player).execute();
  await leaveMatches(transaction, player);
}

export async function unbanPlayer(db: Database, player: string): Promise<void> {
  await db.updateTable("players").set({ banned: 0 }).where("id", "=", player).execute();
  await cancelForfeits(db, player);
}
