// Writes and reads the leaderboards of ranked runs.

import * as v from "valibot";
import { findGame } from "../../catalog/games.ts";
import { categoryKey, sortKeyOf } from "../../kernel/score.ts";
import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import { type Leaderboard, scoringSchema } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { DamagedMatches } from "../matches/damage.ts";
import type { MatchFinished } from "../matches/events/match-finished.ts";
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

/** Returns the best lines of the first category after `previous`. The index gives them in order, however many scores it has. */
async function readNextCategory(db: Database, game: string, previous: string | undefined): Promise<Line[]> {
  const visible = db
    .selectFrom("leaderboard_scores")
    .innerJoin("player_names", "player_names.id", "name_id")
    .select(["category", freeText(db, "scoring"), freeText(db, "name"), "score", "time", "match"])
    .where("game", "=", game)
    .where("leaderboard_scores.player", "not in", bannedPlayers(db));
  const rows = await (previous === undefined ? visible : visible.where("category", ">", previous))
    .orderBy("category")
    .orderBy("sort_key")
    .orderBy("time")
    .limit(LEADERBOARD_LENGTH)
    .execute();
  return rows.filter(({ category }) => category === rows[0]?.category);
}

/** Returns one leaderboard for each category of the game that has a score. Of equal scores, the earlier ranks first. */
export async function readLeaderboards(db: Database, damage: DamagedMatches, game: string): Promise<Leaderboard[]> {
  const leaderboards: Leaderboard[] = [];
  let rows = await readNextCategory(db, game, undefined);
  while (rows[0]) {
    const readable = rows.flatMap(({ category: _, scoring: json, ...line }) => {
      const scoring = v.safeParse(storedScoringSchema, json);
      if (!scoring.success) damage.report(line.match, "leaderboard_scores.scoring is not valid");
      return scoring.success ? { scoring: scoring.output, line } : [];
    });
    if (readable[0]) leaderboards.push({ scoring: readable[0].scoring, lines: readable.map(({ line }) => line) });
    rows = await readNextCategory(db, game, rows[0].category);
  }
  return leaderboards;
}
