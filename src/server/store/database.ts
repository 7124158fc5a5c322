import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Dialect, Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect, sql } from "kysely";
import { type Database, MIGRATIONS } from "./tables.ts";

const CONNECT_MS = 4000;
const QUERY_MS = 8000;
const MIGRATIONS_TABLE = "kysely_migration";

/** SQLite can roll a change of schema back, though Kysely does not count on it. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function embedded(folder: string): Promise<Dialect> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { default: Libsql } = await import("libsql");
  const database = new Libsql(join(folder, "quadrille.db"));
  database.exec(`pragma busy_timeout = ${CONNECT_MS}; pragma synchronous = full; pragma foreign_keys = on`);
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new AtomicSqliteAdapter() });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool } = await import("pg");
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
  });
  // A lost connection fails its next query. Unheard, it would also end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}

async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) return;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATIONS_TABLE)}`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new Error("it comes from a newer release of Quadrille");
}

/** PostgreSQL at `url`, or else a file in `folder`, brought up to date under Kysely's lock. */
export async function openDatabase({
  url,
  folder,
}: {
  readonly url?: string;
  readonly folder: string;
}): Promise<Database> {
  const db: Database = new Kysely({ dialect: await (url ? postgres(url) : embedded(folder)) });
  try {
    await refuseNewer(db);
    if (!url) await sql`pragma journal_mode = wal`.execute(db);
    const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
    if (error) throw error;
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export function isEmbedded(db: Database): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}
