// Opens the server's database, PostgreSQL or an embedded SQLite file, brings its schema up to date, and closes it.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { Kysely, type Migration, Migrator, sql } from "kysely";
import { DatabaseDownError } from "./errors.ts";
import { type Database, isEmbedded } from "./schema.ts";

const MIGRATIONS_TABLE = "kysely_migration";

/** The migrations of every feature, by file name. They run in the order of their names, so a new one takes the next number. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = Object.fromEntries(
  Object.entries(import.meta.glob<Migration>("../*/migrations/[0-9]*.ts", { eager: true })).map(([path, { up }]) => [
    basename(path, ".ts"),
    { up },
  ]),
);

interface DatabaseSettings {
  readonly url?: string;
  readonly folder: string;
  /** How long the embedded database waits for another process's lock. */
  readonly busyMs?: number;
  /** Fewer than all, for a test that needs the schema of an earlier release. */
  readonly migrations?: Readonly<Record<string, Migration>>;
  /** Refuses a database that is missing or out of date. An earlier release's server may be running on it. */
  readonly mustBeCurrent?: boolean;
}

/** Returns the names of the migrations that have run. */
async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATIONS_TABLE)}`.execute(db);
  return rows.map(({ name }) => name);
}

async function migrate(db: Database, migrations: Readonly<Record<string, Migration>>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}

async function connect({ url, folder, busyMs }: DatabaseSettings, { timeouts = true } = {}): Promise<Database> {
  const dialect = url
    ? (await import("./postgres.ts")).postgresDialect(url, { timeouts })
    : (await import("./sqlite.ts")).sqliteDialect(folder, busyMs);
  return new Kysely({ dialect });
}

/** Opens PostgreSQL at `url`, or else a file in `folder`, and migrates it under Kysely's lock. */
export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  const { url, folder, migrations = MIGRATIONS, mustBeCurrent } = settings;
  if (mustBeCurrent && !url && !existsSync(join(folder, "quadrille.db")))
    throw new Error("there is no quadrille.db there. Check --data");
  const db = await connect(settings);
  try {
    const applied = await appliedMigrations(db);
    if (applied.some((name) => !(name in MIGRATIONS))) throw new Error("it comes from a newer release of Quadrille");
    if (!url) await sql`pragma journal_mode = wal`.execute(db);
    if (Object.keys(migrations).every((name) => applied.includes(name))) return db;
    if (mustBeCurrent)
      throw new Error("it is empty or from an earlier release. Start this release's server on it once");
    const migrating = url ? await connect(settings, { timeouts: false }) : db;
    await migrate(migrating, migrations).finally(() => url && migrating.destroy());
    return db;
  } catch (error) {
    await db.destroy();
    throw error instanceof DatabaseDownError ? error.cause : error;
  }
}

/**
 * Leaves all of an embedded database in its main file, or rejects. SQLite does that when its last connection closes, but
 * libsql keeps a connection open until all its statements are garbage-collected.
 */
export function closeDatabase(db: Database): Promise<void> {
  if (!isEmbedded(db)) return db.destroy();
  // Holding the only connection keeps any write from coming between the checkpoint and the close.
  return db.connection().execute(async (held) => {
    const { rows } = await sql<{ log: number; checkpointed: number }>`pragma wal_checkpoint(truncate)`
      .execute(held)
      .finally(() => db.destroy());
    if (rows.some(({ log, checkpointed }) => checkpointed < log || log < 0))
      throw new Error("Another program is using the database");
  });
}
