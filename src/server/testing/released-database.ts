// Restores the sample of a released database, from `tests/stored`, into SQLite or PostgreSQL.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import Libsql from "libsql";
import { MIGRATIONS, openDatabase } from "../db/database.ts";
import { emptyDatabase } from "./database.ts";

/** Runs the sample's own migrations on PostgreSQL, and copies its rows. */
async function copyToPostgres(sample, settings) {
  const all = (query) => sample.prepare(query).all();
  const migrations = Object.fromEntries(
    all("select name from kysely_migration").map(({ name }) => [name, MIGRATIONS[name]]),
  );
  const db = await openDatabase({ ...settings, migrations });
  const tables = all("select name from sqlite_master where type = 'table' and name not like 'kysely%' order by rowid");
  await db.transaction().execute(async (transaction) => {
    // Foreign keys go unchecked, since an older table may refer to a newer one.
    await sql`set local session_replication_role = replica`.execute(transaction);
    for (const table of tables) {
      const rows = all(`select * from ${table.name}`);
      await transaction.deleteFrom(table.name).execute();
      if (rows.length > 0) await transaction.insertInto(table.name).values(rows).execute();
    }
  });
  await db.destroy();
}

/** Returns the settings of a database that no newer migration has touched. `edit` is SQL to run on the sample first. */
export async function releasedDatabase(name, edit = "", engine = {}) {
  const settings = await emptyDatabase(engine);
  const file = join(settings.folder, "quadrille.db");
  copyFileSync(`tests/stored/${name}/quadrille.db`, file);
  const sample = new Libsql(file);
  sample.exec(edit);
  if (settings.url) await copyToPostgres(sample, settings);
  sample.close();
  return settings;
}

export const expectedOf = (name) => JSON.parse(readFileSync(`tests/stored/${name}/expected.json`, "utf8"));
