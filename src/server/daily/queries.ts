// Writes and reads the leaderboard of one daily challenge.

import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import type { DailyLeaderboard } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { saveName } from "../players/names.ts";
import { bannedPlayers } from "../players/queries.ts";
import type { MergedPlayers } from "../players/tables.ts";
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
  const scores = db
    .selectFrom("daily_scores")
    .where((where) => where.and(key))
    .where("daily_scores.player", "not in", bannedPlayers(db));
  const named = scores
    .innerJoin("player_names", "player_names.id", "name_id")
    .select(["daily_scores.player", freeText(db, "name"), "score", "sort_key", "time"]);
  const count = async (some: typeof scores): Promise<number> =>
    Number((await some.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow()).count);

  const best = await named.orderBy("sort_key").orderBy("time").limit(LEADERBOARD_LENGTH).execute();
  const lines = best.map(({ name, score, player }, index) => ({
    rank: index + 1,
    name,
    score,
    yours: player === caller,
  }));
  const own = lines.some(({ yours }) => yours)
    ? undefined
    : await named.where("daily_scores.player", "=", caller).executeTakeFirst();
  if (own) {
    const ahead = await count(
      scores.where(({ eb, refTuple, tuple }) => eb(refTuple("sort_key", "time"), "<", tuple(own.sort_key, own.time))),
    );
    lines.push({ rank: Math.max(ahead, best.length) + 1, name: own.name, score: own.score, yours: true });
  }
  return { players: await count(scores), lines };
}

function dailyScoresOf(db: Database, player: string): Promise<DailyScoreRow[]> {
  return db.selectFrom("daily_scores").selectAll().where("player", "=", player).orderBy("time").execute();
}

export async function exportDailyScores(db: Database, player: string): Promise<object> {
  const rows = await dailyScoresOf(db, player);
  return { dailyScores: rows.map(({ game, day, category, score, time }) => ({ game, day, category, score, time })) };
}

/** Where both players have a result in one challenge, the earlier was the first attempt, and is the one that counts. */
export async function mergeDailyScores(db: Database, { from, into }: MergedPlayers): Promise<void> {
  for (const { player: _, ...row } of await dailyScoresOf(db, from)) {
    await db
      .insertInto("daily_scores")
      .values({ ...row, player: into })
      .onConflict((conflict) =>
        conflict
          .columns(["game", "day", "category", "player"])
          .doUpdateSet(row)
          .where("daily_scores.time", ">", row.time),
      )
      .execute();
  }
}
