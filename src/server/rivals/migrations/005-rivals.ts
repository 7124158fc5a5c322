// The migration that adds the score between each two people who have played together.

import type { Kysely } from "kysely";
import { ownedBy, required } from "../../db/columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("rivals")
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("rival", "text", ownedBy("players.id"))
      .addColumn("won", "integer", required)
      .addColumn("lost", "integer", required)
      .addColumn("drawn", "integer", required)
      .addColumn("time", "double precision", required)
      .addColumn("match", "text", required)
      .addColumn("game", "text", required)
      .addColumn("options", "text", required)
      .addColumn("days", "integer")
      .addColumn("rated", "integer", required)
      .addPrimaryKeyConstraint("rivals_key", ["player", "rival"]),
    schema.createIndex("rivals_by_rival").on("rivals").column("rival"),
  ];
  for (const step of steps) await step.execute();
}
