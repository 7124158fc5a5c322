// Writes and reads the leaderboard of one daily challenge.

import { sql } from "kysely";
import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import type { DailyLeaderboard } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { saveName } from "../players/queries.ts";
import type { DailyScoreRow } from "./tables.ts";

export type DailyKey = Pick<DailyScoreRow, "game" | "day" | "category">;

/** Does nothing for a player who already has a score in that challenge. */
export function addDailyScore(db: Database, row: Omit<DailyScoreRow, "name_id">, name: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto("daily_scores")
      .values({ ...row, name_id: await saveName(transaction, row.player, name) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Returns the best lines, and the line of the player `caller` wherever it ranks. */
export async function readDailyLeaderboard(db: Database, key: DailyKey, caller = ""): Promise<DailyLeaderboard> {
  const ranked = db
    .selectFrom("daily_scores")
    .select(["player", "name_id", "score"])
    .select(sql<number>`cast(row_number() over (order by sort_key, time) as integer)`.as("rank"))
    .select(sql<number>`cast(count(*) over () as integer)`.as("players"))
    .where((where) => where.and(key));
  const rows = await db
    .selectFrom(ranked.as("ranked"))
    .innerJoin("player_names", "player_names.id", "ranked.name_id")
    .select(["ranked.player", freeText(db, "name"), "score", "rank", "players"])
    .where((where) => where("rank", "<=", LEADERBOARD_LENGTH).or("ranked.player", "=", caller))
    .orderBy("rank")
    .execute();
  return {
    players: rows[0]?.players ?? 0,
    lines: rows.map(({ rank, name, score, player }) => ({ rank, name, score, yours: player === caller })),
  };
}
