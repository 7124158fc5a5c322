// Helpers for defining, selecting and filling columns in the same way on SQLite and PostgreSQL.

import { type AliasedRawBuilder, type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { type Flag, isEmbedded } from "./schema.ts";

/** Both engines limit the parameters of one statement. */
const ROWS_PER_STATEMENT = 2000;

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export function zeroByDefault(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().defaultTo(0);
}

/** A foreign key, such as `players.id`, whose row is deleted with the one that it refers to. */
export function ownedBy(key: string): (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder {
  return (column) => column.notNull().references(key).onDelete("cascade");
}

export function flagOf(value: boolean): Flag {
  return value ? 1 : 0;
}

/**
 * Selects a column of text that damage could have made invalid UTF-8. libsql aborts the process on such text, so SQLite
 * is asked for the bytes, which our driver decodes.
 */
export function freeText<Schema, Column extends string>(
  db: Kysely<Schema>,
  column: Column,
): AliasedRawBuilder<string, Column> {
  const reference = sql.ref<string>(column);
  return (isEmbedded(db) ? sql<string>`cast(${reference} as blob)` : reference).as(column);
}

/** Cuts a list into parts that each fit in one statement. An empty list has no part. */
export function inChunks<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_PER_STATEMENT) }, (_, index) =>
    items.slice(index * ROWS_PER_STATEMENT, (index + 1) * ROWS_PER_STATEMENT),
  );
}
