// Writes and reads the leaderboards of ranked runs.

import { sql } from "kysely";
import * as v from "valibot";
import { findGame } from "../../catalog/games.ts";
import { categoryKey, sortKeyOf } from "../../kernel/score.ts";
import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import { type Leaderboard, scoringSchema } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import { type Database, isEmbedded } from "../db/schema.ts";
import type { DamagedMatches } from "../matches/damage.ts";
import type { MatchFinished } from "../matches/finished-log/match-finished.ts";
import { bannedPlayers } from "../players/queries.ts";
import type { MergedPlayers } from "../players/tables.ts";
import type { LeaderboardScoreRow } from "./tables.ts";

const storedScoringSchema = v.pipe(v.string(), v.parseJson(), scoringSchema);

/** Stores a score, unless its player already has one as good in that category. */
async function keepBest(db: Database, row: LeaderboardScoreRow): Promise<void> {
  await db
    .insertInto("leaderboard_scores")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["game", "category", "player"])
        .doUpdateSet(row)
        .where("leaderboard_scores.sort_key", ">", row.sort_key),
    )
    .execute();
}

export async function enterRankedRun(event: MatchFinished, db: Database): Promise<void> {
  const { match, game, options, ranked, time, seats } = event;
  const { person, score } = seats[0] ?? {};
  const manifest = findGame(game);
  if (!ranked || !person || score === undefined || !manifest) return;
  const scoring = (await manifest.rules()).default.scoring(options, seats.length);
  await keepBest(db, {
    game,
    category: categoryKey(scoring.mode),
    player: person.player,
    name_id: person.nameId,
    match,
    scoring: JSON.stringify(scoring),
    score,
    sort_key: sortKeyOf(scoring, score),
    time,
  });
}

function scoresOf(db: Database, player: string): Promise<LeaderboardScoreRow[]> {
  return db.selectFrom("leaderboard_scores").selectAll().where("player", "=", player).execute();
}

export async function exportScores(db: Database, player: string): Promise<object> {
  const rows = await scoresOf(db, player);
  return { bestScores: rows.map(({ game, category, score, match, time }) => ({ game, category, score, match, time })) };
}

export async function mergeScores(db: Database, { from, into }: MergedPlayers): Promise<void> {
  for (const row of await scoresOf(db, from)) await keepBest(db, { ...row, player: into });
}

/** Takes a ranked run off its leaderboard. Returns false if it was on none. */
export async function removeScore(db: Database, match: string): Promise<boolean> {
  const removed = await db.deleteFrom("leaderboard_scores").where("match", "=", match).returning("match").execute();
  if (removed.length > 0)
    await db.updateTable("matches").set({ ranked: 0, room: null }).where("id", "=", match).execute();
  return removed.length > 0;
}

type Line = Leaderboard["lines"][number] & Pick<LeaderboardScoreRow, "category" | "scoring">;

/** Returns the best lines of each category, in order. It steps through the index, and so sorts no category's scores. */
async function readBestLines(db: Database, game: string): Promise<Line[]> {
  const best = sql`from leaderboard_scores as one
    where one.game = ${game} and one.category = categories.category and one.player not in ${bannedPlayers(db)}
    order by one.sort_key, one.time limit ${sql.lit(LEADERBOARD_LENGTH)}`;
  // SQLite has no lateral join.
  const scores = isEmbedded(db)
    ? sql`leaderboard_scores as scores on scores.rowid in (select one.rowid ${best})`
    : sql`lateral (select one.* ${best}) as scores`;
  const { rows } = await sql<Line>`with recursive categories (category) as (
      select min(category) from leaderboard_scores where game = ${game}
      union all
      select (select min(category) from leaderboard_scores where game = ${game} and category > categories.category)
      from categories where category is not null
    )
    select scores.category, ${freeText(db, "scoring")}, score, time, match,
      (select ${freeText(db, "name")} from player_names where id = name_id) as name
    from categories cross join ${scores}
    order by scores.category, sort_key, time`.execute(db);
  return rows;
}

/** Returns one leaderboard for each category of the game that has a score. Of equal scores, the earlier ranks first. */
export async function readLeaderboards(db: Database, damage: DamagedMatches, game: string): Promise<Leaderboard[]> {
  const leaderboards = new Map<string, Leaderboard>();
  for (const { category, scoring: json, ...line } of await readBestLines(db, game)) {
    const scoring = v.safeParse(storedScoringSchema, json);
    const lines = [...(leaderboards.get(category)?.lines ?? []), line];
    if (scoring.success) leaderboards.set(category, { scoring: scoring.output, lines });
    else damage.report(line.match, "leaderboard_scores.scoring is not valid");
  }
  return [...leaderboards.values()];
}
