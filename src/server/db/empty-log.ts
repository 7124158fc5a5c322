import { sql } from "kysely";
import { type Database, isEmbedded } from "./schema.ts";

/** Empties the embedded database's write-ahead log, which holds old copies of rows that have just been erased. */
export async function emptyLog(db: Database): Promise<void> {
  if (isEmbedded(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
