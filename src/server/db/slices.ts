// Works through a large table in short slices, between which moves can be committed.

import { setTimeout } from "node:timers/promises";
import { type Expression, type SqlBool, sql } from "kysely";
import type { ColumnName, Database } from "./schema.ts";

/** Each slice is sized to take about this long, and is followed by a pause as long. */
const SLICE_MS = 5;
const ROWS = { least: 16, most: 1024 };

/**
 * Calls `run` with the SQL condition of each slice in turn. `column` must hold text and begin an index. Its values should be
 * random, so that neighbouring slices cost about the same.
 */
export async function forEachSlice(
  db: Database,
  column: ColumnName,
  signal: AbortSignal | undefined,
  run: (isInSlice: Expression<SqlBool>) => Promise<unknown>,
): Promise<void> {
  const [table, key] = [sql.table(column.slice(0, column.indexOf("."))), sql.ref(column)];
  for (let after = "", size = ROWS.least; !signal?.aborted; ) {
    const start = performance.now();
    const { rows } = await sql<{ last: string | null }>`select max(value) as last from
      (select ${key} as value from ${table} where ${key} > ${after} order by ${key} limit ${size}) as slice`.execute(
      db,
    );
    const last = rows[0]?.last;
    if (!last || signal?.aborted) return;
    await run(sql`(${key} > ${after} and ${key} <= ${last})`);
    after = last;
    const growth = Math.min(2, SLICE_MS / (performance.now() - start));
    // On a slow disk every commit takes longer than `SLICE_MS`, and smaller slices would only make more of them.
    size = Math.max(ROWS.least, Math.min(ROWS.most, Math.round(size * growth)));
    await setTimeout(SLICE_MS);
  }
}
