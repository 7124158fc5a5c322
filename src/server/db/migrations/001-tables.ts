// The first migration: matches, their entries and seats, and the best scores. It is released, so it never changes.

import type { CreateTableBuilder, Kysely } from "kysely";
import { required } from "../columns.ts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const ofMatch = (table: string): CreateTableBuilder<string, "match"> =>
    db.schema
      .createTable(table)
      .addColumn("match", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"));
  const steps = [
    db.schema
      .createTable("matches")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("code", "text", (column) => column.notNull().unique())
      .addColumn("status", "text", required)
      .addColumn("quick", "text", (column) => column.unique())
      .addColumn("paper", "text", required)
      .addColumn("clock", "double precision", required)
      .addColumn("room", "text")
      .addColumn("touched", "double precision", required),
    ofMatch("entries")
      .addColumn("sequence", "integer", required)
      .addColumn("entry", "text", required)
      .addColumn("ticket", "integer", required)
      .addColumn("waiting", "integer", required)
      .addPrimaryKeyConstraint("entries_key", ["match", "sequence"]),
    ofMatch("seats")
      .addColumn("player", "text", required)
      .addColumn("seat", "integer", required)
      .addPrimaryKeyConstraint("seats_key", ["match", "seat"]),
    ofMatch("scores")
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("player", "text", required)
      .addColumn("scoring", "text", required)
      .addColumn("name", "text", required)
      .addColumn("score", "double precision", required)
      .addColumn("place", "double precision", required)
      .addColumn("time", "double precision", required)
      .addPrimaryKeyConstraint("scores_key", ["game", "mode", "player"]),
    db.schema.createIndex("matches_by_age").on("matches").columns(["status", "touched"]),
    db.schema.createIndex("seats_by_player").on("seats").column("player"),
    db.schema.createIndex("scores_by_match").on("scores").column("match"),
  ];
  for (const step of steps) await step.execute();
}
