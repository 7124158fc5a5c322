// The migration that adds the results of daily challenges. It is released, so it never changes.

import type { Kysely } from "kysely";
import { required } from "../columns.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return db.schema
    .createTable("dailies")
    .addColumn("game", "text", required)
    .addColumn("day", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("player", "text", required)
    .addColumn("name", "text", required)
    .addColumn("score", "double precision", required)
    .addColumn("place", "double precision", required)
    .addColumn("time", "double precision", required)
    .addPrimaryKeyConstraint("dailies_key", ["game", "day", "mode", "player"])
    .execute();
}
