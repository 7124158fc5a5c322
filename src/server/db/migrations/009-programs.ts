// The migration that marks the seats played by someone's own bot.

import type { Kysely } from "kysely";
import { zeroByDefault } from "../columns.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("match_players").addColumn("program", "integer", zeroByDefault).execute();
}
