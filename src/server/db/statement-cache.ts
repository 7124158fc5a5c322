// Keeps the embedded database's prepared statements, since preparing a short query costs more than running it.

import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Libsql from "libsql";

const MAX_STATEMENTS = 400;
/** A longer statement has a long list of values, and is unlikely to come again. */
const MAX_SQL_LENGTH = 2000;

export class StatementCache implements SqliteDatabase {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(database: Libsql.Database) {
    this.#database = database;
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    // A migration changes what `select *` returns.
    if (this.#statements.size >= MAX_STATEMENTS || /^(alter|create|drop) /.test(sql)) this.clear();
    const statement = this.#database.prepare(sql);
    if (sql.length <= MAX_SQL_LENGTH && /^(select|insert|update|delete|with) /.test(sql))
      this.#statements.set(sql, statement);
    return statement;
  }

  /** Must be called when a statement fails, since libsql may leave it in progress until it is garbage-collected. */
  clear(): void {
    this.#statements.clear();
  }

  close(): void {
    this.clear();
    this.#database.close();
  }
}
