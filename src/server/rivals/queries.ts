// Writes and reads the score between each two people who have played together.

import { sql } from "kysely";
import type { Rival } from "../../protocol/responses.ts";
import { flagOf, freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { MatchFinished } from "../matches/finished-log/match-finished.ts";
import { resultAgainst } from "../matches/results.ts";
import { currentName } from "../players/names.ts";
import { bannedPlayers } from "../players/queries.ts";
import type { MergedPlayers } from "../players/tables.ts";
import type { RivalRow } from "./tables.ts";

const COUNTS = ["won", "lost", "drawn"] as const;
const LATEST_MATCH = ["time", "match", "game", "options", "days", "rated"] as const;

/** Adds a row's counts to those of its two players, and keeps the later of the two latest matches. */
async function addScore(db: Database, row: RivalRow): Promise<void> {
  if (row.player === row.rival) return;
  const [stored, added] = [
    (column: string) => sql.ref(`rivals.${column}`),
    (column: string) => sql.ref(`excluded.${column}`),
  ];
  const changes = Object.fromEntries([
    ...COUNTS.map((column) => [column, sql`${stored(column)} + ${added(column)}`]),
    ...LATEST_MATCH.map((column) => [
      column,
      sql`case when excluded.time >= rivals.time then ${added(column)} else ${stored(column)} end`,
    ]),
  ]);
  await db
    .insertInto("rivals")
    .values(row)
    .onConflict((conflict) => conflict.columns(["player", "rival"]).doUpdateSet(changes))
    .execute();
}

/**
 * Team-mates are listed too, so that they can invite each other again, but their score does not change. An event makes
 * no rivals, since a challenge would get round its host's choice of names and of chat.
 */
export async function countMatch(
  { match, game, options, days, rated, time, seats, event }: MatchFinished,
  db: Database,
): Promise<void> {
  if (event) return;
  const latest = { match, game, options: JSON.stringify(options), days: days ?? null, rated: flagOf(rated), time };
  for (const own of seats) {
    for (const other of seats) {
      if (!own.person || !other.person) continue;
      const result = resultAgainst(own, other);
      const counts = { won: 0, lost: 0, drawn: 0, ...(result && { [result]: 1 }) };
      await addScore(db, { player: own.person.player, rival: other.person.player, ...counts, ...latest });
    }
  }
}

interface RivalFilter {
  /** The id of the one rival to return. */
  readonly rival?: string;
  readonly limit?: number;
}

/** Returns the player's rivals, the latest played first. */
export async function readRivals(db: Database, player: string, { rival, limit }: RivalFilter = {}): Promise<Rival[]> {
  let latest = db
    .selectFrom("rivals")
    .selectAll()
    .where((where) => where.and({ player, ...(rival && { rival }) }))
    .where("rival", "not in", bannedPlayers(db));
  if (limit) latest = latest.orderBy("time", "desc").limit(limit);
  const rows = await db
    .selectFrom(latest.as("latest"))
    .select([
      "rival as id",
      currentName(db, "latest.rival"),
      ...COUNTS,
      "match",
      "game",
      freeText(db, "options"),
      "days",
      "rated",
    ])
    .orderBy("time", "desc")
    .execute();
  return rows.map(({ match, game, options, days, rated, ...score }) => ({
    ...score,
    last: { match, game, options: JSON.parse(options), days: days ?? undefined, rated: rated === 1 },
  }));
}

export async function mergeRivals(db: Database, { from, into }: MergedPlayers): Promise<void> {
  const rows = await db
    .selectFrom("rivals")
    .selectAll()
    .where((where) => where.or({ player: from, rival: from }))
    .execute();
  const merged = (id: string): string => (id === from ? into : id);
  for (const row of rows) await addScore(db, { ...row, player: merged(row.player), rival: merged(row.rival) });
}

/** Returns the lobbies of this game in which one of the two players has challenged the other. */
export async function findChallenges(
  db: Database,
  game: string,
  player: string,
  rival: string,
): Promise<{ id: string; isPending: boolean }[]> {
  const rows = await db
    .selectFrom("match_players as own")
    .innerJoin("matches", "matches.id", "own.match")
    .innerJoin("match_players as other", "other.match", "own.match")
    .select(({ fn }) => ["matches.id", fn.coalesce("own.challenge", "other.challenge").as("challenge")])
    .where((where) => where.and({ "own.player": player, "own.collected": 0, "other.player": rival }))
    .where((where) => where.and({ game, status: "lobby", seat_count: 2 }))
    .execute();
  return rows.flatMap(({ id, challenge }) => (challenge ? { id, isPending: challenge === "pending" } : []));
}
