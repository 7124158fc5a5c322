// Writes and reads the leaderboards of ranked runs.

import { sql } from "kysely";
import * as v from "valibot";
import { findGame } from "../../catalog/games.ts";
import { categoryKey, sortKeyOf } from "../../kernel/score.ts";
import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import { type Leaderboard, scoringSchema } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { DamagedMatches } from "../matches/damage.ts";
import type { MatchFinished } from "../matches/events/match-finished.ts";

const storedScoringSchema = v.pipe(v.string(), v.parseJson(), scoringSchema);

/** Enters the score of a ranked run, unless its player already has one as good in that category. */
export async function enterRankedRun(event: MatchFinished, db: Database): Promise<void> {
  const { match, game, options, ranked, time, seats } = event;
  const { person, score } = seats[0] ?? {};
  const manifest = findGame(game);
  if (!ranked || !person || score === undefined || !manifest) return;
  const scoring = (await manifest.rules()).default.scoring(options, seats.length);
  const best = { name_id: person.nameId, match, score, sort_key: sortKeyOf(scoring, score), time };
  await db
    .insertInto("leaderboard_scores")
    .values({
      ...best,
      game,
      category: categoryKey(scoring.mode),
      player: person.player,
      scoring: JSON.stringify(scoring),
    })
    .onConflict((conflict) =>
      conflict
        .columns(["game", "category", "player"])
        .doUpdateSet(best)
        .where("leaderboard_scores.sort_key", ">", best.sort_key),
    )
    .execute();
}

/** Returns one leaderboard for each category of the game that has a score. Of equal scores, the earlier ranks first. */
export async function readLeaderboards(db: Database, damage: DamagedMatches, game: string): Promise<Leaderboard[]> {
  const ranked = db
    .selectFrom("leaderboard_scores")
    .select(["category", "scoring", "name_id", "score", "time", "match"])
    .select(sql<number>`row_number() over (partition by category order by sort_key, time)`.as("rank"))
    .where("game", "=", game);
  const rows = await db
    .selectFrom(ranked.as("ranked"))
    .innerJoin("player_names", "player_names.id", "ranked.name_id")
    .select(["category", freeText(db, "scoring"), freeText(db, "name"), "score", "time", "match"])
    .where("rank", "<=", LEADERBOARD_LENGTH)
    .orderBy("category")
    .orderBy("rank")
    .execute();
  const leaderboards = new Map<string, Leaderboard>();
  for (const { category, scoring: json, ...line } of rows) {
    const scoring = v.safeParse(storedScoringSchema, json);
    const lines = [...(leaderboards.get(category)?.lines ?? []), line];
    if (scoring.success) leaderboards.set(category, { scoring: scoring.output, lines });
    else damage.report(line.match, "leaderboard_scores.scoring is not valid");
  }
  return [...leaderboards.values()];
}
