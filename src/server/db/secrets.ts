// The server's own secrets. They are in the database, so that they outlast a restart and all processes share them.

import type { Database } from "./schema.ts";

declare module "./schema.ts" {
  interface Tables {
    server_secrets: { name: string; value: string };
  }
}

/** Returns the secret of this name. If there is none yet, it stores `candidate` as that secret. */
export async function findOrStoreSecret(db: Database, name: string, candidate: string): Promise<string> {
  const { value } = await db
    .insertInto("server_secrets")
    .values({ name, value: candidate })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}
