// The types of the SQL tables. Times are milliseconds since 1970, stored as doubles, which both engines return as numbers.

import { type Kysely, SqliteAdapter } from "kysely";

/** A boolean column. SQLite has no such type. */
export type Flag = 0 | 1;

/** Each feature adds its own tables to this interface, in its `tables.ts`, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Tables {}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;

export function isEmbedded<Schema>(db: Kysely<Schema>): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}

/** A column, as `table.column`. */
export type ColumnName = { [Table in keyof Tables]: `${Table}.${keyof Tables[Table] & string}` }[keyof Tables];
