// The migration that adds each player's rating in each game.

import type { Kysely } from "kysely";
import { ownedBy, required } from "../../db/columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("ratings")
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("game", "text", required)
      .addColumn("rating", "double precision", required)
      .addColumn("deviation", "double precision", required)
      .addColumn("volatility", "double precision", required)
      .addColumn("matches", "integer", required)
      .addColumn("time", "double precision", required)
      .addColumn("match", "text", required)
      .addColumn("change", "integer", required)
      .addPrimaryKeyConstraint("ratings_key", ["player", "game"]),
    schema.createIndex("ratings_by_rank").on("ratings").columns(["game", "rating", "player"]),
  ];
  for (const step of steps) await step.execute();
}
