// Writes and reads the players' ratings.

import type { SelectQueryBuilder } from "kysely";
import { LEADERBOARD_LENGTH } from "../../protocol/limits.ts";
import type { OwnRating, RatingLine } from "../../protocol/responses.ts";
import type { Database, Tables } from "../db/schema.ts";
import type { MatchFinished } from "../matches/finished-log/match-finished.ts";
import { resultAgainst } from "../matches/results.ts";
import { currentName } from "../players/names.ts";
import { bannedPlayers } from "../players/queries.ts";
import type { MergedPlayers } from "../players/tables.ts";
import { FIRST_RATING, isProvisional, ratingAfter, ratingAfterIdle } from "./glicko.ts";
import type { RatingRow } from "./tables.ts";

export function ratingsOf(db: Database, player: string): Promise<RatingRow[]> {
  return db.selectFrom("ratings").selectAll().where("player", "=", player).orderBy("time", "desc").execute();
}

/** Stores a rating, unless its player has one in that game that rests on as many matches. */
async function saveRating(db: Database, row: RatingRow): Promise<void> {
  await db
    .insertInto("ratings")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["player", "game"]).doUpdateSet(row).where("ratings.matches", "<", row.matches),
    )
    .execute();
}

/** Both players are rated against the other's rating from before the match. */
export async function rateMatch({ match, game, rated, time, seats }: MatchFinished, db: Database): Promise<void> {
  if (!rated) return;
  const sides = [];
  for (const seat of seats) {
    if (!seat.person) return;
    const { player } = seat.person;
    const row = (await ratingsOf(db, player)).find((one) => one.game === game);
    sides.push({
      seat,
      player,
      matches: row?.matches ?? 0,
      before: row ? ratingAfterIdle(row, time - row.time) : FIRST_RATING,
    });
  }
  for (const { seat, player, matches, before } of sides) {
    const other = sides.find((side) => side.player !== player);
    const result = other && resultAgainst(seat, other.seat);
    if (!result) return;
    const after = ratingAfter(before, [{ opponent: other.before, result }]);
    const change = Math.round(after.rating) - Math.round(before.rating);
    await saveRating(db, { ...after, player, game, matches: matches + 1, time, match, change });
  }
}

/** Two ratings cannot be added up, so the one that rests on more matches is kept. */
export async function mergeRatings(db: Database, { from, into }: MergedPlayers): Promise<void> {
  for (const row of await ratingsOf(db, from)) await saveRating(db, { ...row, player: into });
}

function listedIn(db: Database, game: string): SelectQueryBuilder<Tables, "ratings", object> {
  return db.selectFrom("ratings").where("game", "=", game).where("player", "not in", bannedPlayers(db));
}

function shownRating(row: RatingRow): Omit<RatingLine, "rank" | "name"> {
  const provisional = isProvisional(ratingAfterIdle(row, Date.now() - row.time));
  return { rating: Math.round(row.rating), provisional, matches: row.matches };
}

/** Equal ratings share a rank. */
export async function readBestRated(db: Database, game: string): Promise<RatingLine[]> {
  const rows = await listedIn(db, game)
    .selectAll()
    .select(currentName(db, "ratings.player"))
    .orderBy("rating", "desc")
    .limit(LEADERBOARD_LENGTH)
    .execute();
  return rows.map((row) => ({
    rank: rows.findIndex(({ rating }) => rating === row.rating) + 1,
    name: row.name,
    ...shownRating(row),
  }));
}

export async function readOwnRatings(db: Database, player: string): Promise<OwnRating[]> {
  const ratings = [];
  for (const row of await ratingsOf(db, player)) {
    const { game, rating, match, change } = row;
    const { ahead } = await listedIn(db, game)
      .select(({ fn }) => fn.countAll().as("ahead"))
      .where("rating", ">", rating)
      .executeTakeFirstOrThrow();
    ratings.push({ game, rank: Number(ahead) + 1, ...shownRating(row), last: { match, change } });
  }
  return ratings;
}
