// Deletes what is too old from the database, by asking each feature to expire its own rows.

import { type Expression, type SqlBool, sql } from "kysely";
import type { Database } from "./db/schema.ts";
import type { ExpiringTable } from "./feature.ts";
import { features } from "./features.ts";

function isReferenced(table: ExpiringTable): Expression<SqlBool> {
  const conditions = features
    .flatMap(({ references }) => references?.[table] ?? [])
    .map((column) => {
      const [referrer = ""] = column.split(".");
      return sql`exists (select 1 from ${sql.table(referrer)} where ${sql.ref(column)} = ${sql.ref(`${table}.id`)})`;
    });
  return sql`(${sql.join([sql`false`, ...conditions], sql` or `)})`;
}

/** With no `keepDays`, matches that have started and daily results are kept for ever. */
export async function expire(
  db: Database,
  { now, keepDays = Number.POSITIVE_INFINITY, signal }: { now: number; keepDays?: number; signal?: AbortSignal },
): Promise<void> {
  for (const feature of features)
    if (!signal?.aborted) await feature.expire?.(db, { now, keepDays, signal, isReferenced });
}
