// The migration that adds linked devices, bans, days per move, challenges and the server's secrets, and the indexes that
// let a leaderboard be read without sorting it.

import type { Kysely } from "kysely";
import { ownedBy, required, zeroByDefault } from "../columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema.alterTable("players").addColumn("banned", "integer", zeroByDefault),
    schema.createIndex("players_by_ban").on("players").columns(["banned", "id"]),
    schema.alterTable("device_tokens").addColumn("label", "text"),
    schema.createIndex("device_tokens_by_last_seen").on("device_tokens").column("last_seen"),
    schema
      .createTable("link_codes")
      .addColumn("hash", "text", (column) => column.primaryKey())
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("device", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("created", "double precision", required),
    schema.createIndex("link_codes_by_player").on("link_codes").column("player"),
    schema
      .createTable("replaced_names")
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("hash", "text", required)
      .addPrimaryKeyConstraint("replaced_names_key", ["player", "hash"]),
    schema
      .createTable("device_pending_matches")
      .addColumn("device", "text", ownedBy("device_tokens.hash"))
      .addColumn("match", "text", ownedBy("matches.id"))
      .addPrimaryKeyConstraint("device_pending_matches_key", ["device", "match"]),
    schema.createIndex("device_pending_matches_by_match").on("device_pending_matches").column("match"),

    schema.alterTable("matches").addColumn("move_days", "integer"),
    schema.alterTable("matches").addColumn("wake_at", "double precision"),
    schema.createIndex("matches_by_wake_at").on("matches").column("wake_at").where("wake_at", "is not", null),
    schema.alterTable("match_players").addColumn("challenge", "text"),
    schema.alterTable("match_players").addColumn("rated", "integer", zeroByDefault),
    schema.alterTable("match_players").addColumn("due_date", "double precision"),
    schema.alterTable("match_players").addColumn("notify_at", "double precision"),
    schema
      .createIndex("match_players_by_notify_at")
      .on("match_players")
      .column("notify_at")
      .where("notify_at", "is not", null),

    schema
      .createTable("server_secrets")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("value", "text", required),
    schema
      .createIndex("leaderboard_scores_by_rank")
      .on("leaderboard_scores")
      .columns(["game", "category", "sort_key", "time"]),
    schema
      .createIndex("daily_scores_by_rank")
      .on("daily_scores")
      .columns(["game", "day", "category", "sort_key", "time", "player"]),
  ];
  for (const step of steps) await step.execute();
}
