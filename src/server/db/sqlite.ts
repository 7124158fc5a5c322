// The Kysely dialect of the embedded database. It adapts libsql, and tells a failing disk or lock from a wrong query.

import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import Libsql from "libsql";
import { DatabaseDownError } from "./errors.ts";
import { StatementCache } from "./statement-cache.ts";

const BUSY_MS = 4000;
const BUSY_RETRY_MS = 20;
/** The result codes that blame the query, and not the file or its disk. */
const QUERY_ERROR = /^SQLITE_(ERROR|CONSTRAINT|MISMATCH|MISUSE|RANGE|TOOBIG)/;
const WRITES = ["InsertQueryNode", "UpdateQueryNode", "DeleteQueryNode"];

export function isBusy(error: unknown): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** No table has a column of bytes, so any bytes in a result are text that `freeText` selected. */
function decodeText<Row>(result: QueryResult<Row>): QueryResult<Row> {
  for (const row of result.rows as Record<string, unknown>[]) {
    for (const [name, value] of Object.entries(row))
      if (value instanceof ArrayBuffer) row[name] = decoder.decode(value);
  }
  return result;
}

function classified(error: unknown): unknown {
  return error instanceof Libsql.SqliteError && !QUERY_ERROR.test(error.code) ? new DatabaseDownError(error) : error;
}

/** Opens or creates a file in a private folder. It throws for a read-only file, which SQLite would silently open for reading only. */
export function openWritable(folder: string, name: string): Libsql.Database {
  const file = join(folder, name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const path of [folder, file, `${file}-wal`, `${file}-shm`].filter(existsSync)) accessSync(path, constants.W_OK);
  return new Libsql(file);
}

/** SQLite can roll a change of schema back, though Kysely does not count on it. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * Takes the write lock before any statement that writes. libsql cannot reset a prepared statement, so one that met
 * SQLITE_BUSY would stay in progress, and fail every later commit, until it is garbage-collected.
 */
class LibsqlDriver extends SqliteDriver {
  readonly #database: Libsql.Database;
  readonly #statements: StatementCache;
  readonly #busyMs: number;

  constructor(database: Libsql.Database, busyMs: number) {
    const statements = new StatementCache(database);
    super({ database: statements });
    this.#statements = statements;
    this.#database = database;
    this.#busyMs = busyMs;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: <Row>(query: CompiledQuery) =>
        this.#execute<Row>(connection, query).then(decodeText, (error) => {
          this.#statements.clear();
          throw classified(error);
        }),
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  /** Waits for another process's write with timers, since SQLite's own wait would block the event loop. */
  override async beginTransaction(): Promise<void> {
    const deadline = performance.now() + this.#busyMs;
    for (;;) {
      try {
        return this.#lockAtOnce();
      } catch (error) {
        if (!isBusy(error) || performance.now() >= deadline) throw classified(error);
      }
      await setTimeout(BUSY_RETRY_MS);
    }
  }

  /** On a full disk, SQLite has already rolled back. */
  override async rollbackTransaction(): Promise<void> {
    if (this.#inTransaction) this.#database.exec("rollback");
  }

  /** libsql aborts the process when a closed database is asked this. */
  get #inTransaction(): boolean {
    return this.#database.open && this.#database.inTransaction;
  }

  #lockAtOnce(): void {
    if (!this.#database.open) throw new DatabaseDownError(new Error("it is closed"));
    try {
      this.#database.exec("pragma busy_timeout = 0; begin immediate");
    } finally {
      this.#database.exec(`pragma busy_timeout = ${this.#busyMs}`);
    }
  }

  async #execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#inTransaction || !WRITES.includes(query.query.kind)) return connection.executeQuery(query);
    await this.beginTransaction();
    try {
      const result = await connection.executeQuery<Row>(query);
      await this.commitTransaction(connection);
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }
}

/** The file `quadrille.db` in `folder`. `busyMs` is how long a query waits for another process's lock. */
export function sqliteDialect(folder: string, busyMs = BUSY_MS): Dialect {
  const database = openWritable(folder, "quadrille.db");
  database.exec(`pragma busy_timeout = ${busyMs}; pragma synchronous = full; pragma foreign_keys = on`);
  // Deleted rows are overwritten, so that an erased name does not stay readable in the file.
  database.exec("pragma secure_delete = on");
  return Object.assign(new SqliteDialect({ database }), {
    createAdapter: () => new AtomicSqliteAdapter(),
    createDriver: () => new LibsqlDriver(database, busyMs),
  });
}
