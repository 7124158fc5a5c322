// The migration that adds events, and what a match needs to be part of one.

import type { Kysely } from "kysely";
import { ownedBy, required, zeroByDefault } from "../../db/columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("events")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("code", "text", (column) => column.notNull().unique())
      .addColumn("host", "text", ownedBy("players.id"))
      .addColumn("title", "text", required)
      .addColumn("language", "text", required)
      .addColumn("server_names", "integer", required)
      .addColumn("teams", "integer", required)
      .addColumn("chat", "integer", required)
      .addColumn("locked", "integer", required)
      .addColumn("status", "text", required)
      .addColumn("round", "integer", required)
      .addColumn("round_ms", "double precision", required)
      .addColumn("ends_at", "double precision")
      .addColumn("paused_ms_left", "double precision")
      .addColumn("due_at", "double precision")
      .addColumn("last_number", "integer", required)
      .addColumn("version", "integer", required)
      .addColumn("touched", "double precision", required),
    schema.createIndex("events_by_host").on("events").column("host"),
    schema.createIndex("events_by_due_at").on("events").column("due_at").where("due_at", "is not", null),
    schema
      .createTable("event_rounds")
      .addColumn("event", "text", ownedBy("events.id"))
      .addColumn("round", "integer", required)
      .addColumn("kind", "text", required)
      .addColumn("game", "text", required)
      .addColumn("options", "text", required)
      .addColumn("minutes", "double precision", required)
      .addColumn("seed", "text", required)
      .addColumn("summary", "text")
      .addColumn("highlights", "text")
      .addColumn("report_at", "double precision")
      .addPrimaryKeyConstraint("event_rounds_key", ["event", "round"]),
    schema
      .createIndex("event_rounds_by_report_at")
      .on("event_rounds")
      .column("report_at")
      .where("report_at", "is not", null),
    schema
      .createTable("event_entrants")
      .addColumn("event", "text", ownedBy("events.id"))
      .addColumn("number", "integer", required)
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("name_id", "text", ownedBy("player_names.id"))
      .addColumn("team", "text")
      .addColumn("removed", "integer", required)
      .addColumn("last_seen", "double precision", required)
      .addColumn("ready_at", "double precision")
      .addPrimaryKeyConstraint("event_entrants_key", ["event", "number"]),
    schema.createIndex("event_entrants_by_player").on("event_entrants").column("player"),
    schema.createIndex("event_entrants_by_name").on("event_entrants").column("name_id"),
    schema
      .createTable("event_results")
      .addColumn("event", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("round", "integer", required)
      .addColumn("rank", "integer", required)
      .addColumn("points", "integer", required)
      .addColumn("score", "integer")
      .addColumn("cost", "integer")
      .addPrimaryKeyConstraint("event_results_key", ["event", "number", "round"])
      .addForeignKeyConstraint(
        "event_results_entrant",
        ["event", "number"],
        "event_entrants",
        ["event", "number"],
        (key) => key.onDelete("cascade"),
      ),
    schema
      .createTable("event_files")
      .addColumn("event", "text", ownedBy("events.id"))
      .addColumn("id", "text", required)
      .addColumn("content", "text", required)
      .addPrimaryKeyConstraint("event_files_key", ["event", "id"]),

    schema
      .alterTable("matches")
      .addColumn("event", "text", (column) => column.references("events.id").onDelete("cascade")),
    schema.alterTable("matches").addColumn("event_round", "integer"),
    schema.alterTable("matches").addColumn("sealed", "integer", zeroByDefault),
    schema.alterTable("matches").addColumn("paused", "integer", zeroByDefault),
    schema.alterTable("matches").addColumn("chat_off", "integer", zeroByDefault),
    schema.alterTable("matches").addColumn("race_score", "integer"),
    schema.alterTable("matches").addColumn("race_cost", "integer"),
    schema
      .createIndex("matches_by_event")
      .on("matches")
      .columns(["event", "event_round"])
      .where("event", "is not", null),
  ];
  for (const step of steps) await step.execute();
}
