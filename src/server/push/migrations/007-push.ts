// The migration that adds the devices' subscriptions to Web Push.

import type { Kysely } from "kysely";
import { ownedBy, required } from "../../db/columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("push_subscriptions")
    .addColumn("device", "text", (column) => ownedBy("device_tokens.hash")(column).primaryKey())
    .addColumn("endpoint", "text", required)
    .addColumn("p256dh", "text", required)
    .addColumn("auth", "text", required)
    .addColumn("language", "text", required)
    .execute();
}
