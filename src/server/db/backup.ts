// Copies a database into a new file, while a server may be using it. Nothing here goes through `openDatabase`, which
// would create a missing database, and migrate an old one.

import { execFile } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { lstat, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { pathToFileURL } from "node:url";

const PRIVATE = 0o600;
const BUSY_MS = 4000;
const CONNECT_SECONDS = 10;
const FILE_EXISTS = "it already exists";

interface BackupSource {
  readonly url?: string;
  readonly folder: string;
}

/** The error of a backup whose database could not be copied. Any other error is about the backup's own file. */
export class CannotCopy extends Error {
  constructor(cause: unknown) {
    super("The database cannot be copied", { cause });
  }
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

async function copySqlite(folder: string, target: string): Promise<void> {
  const file = join(folder, "quadrille.db");
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw hasCode(error, "ENOENT") ? new Error("there is no quadrille.db there. Check --data") : error;
  }
  const { default: Libsql } = await import("libsql");
  // This mode never creates the file. A read-only one would leave its -wal and -shm files behind.
  const database = new Libsql(`${pathToFileURL(file)}?mode=rw`);
  try {
    // Only `exec` is used, since a prepared statement would keep libsql from closing the connection.
    database.exec(`pragma busy_timeout = ${BUSY_MS}`);
    // An empty file is a valid database to SQLite, and its copy would pass for a backup.
    database.exec("select 1 from kysely_migration limit 0");
    // This reads one snapshot, with what is still in the -wal file, and keeps no writer waiting.
    database.exec(`vacuum into '${target.replaceAll("'", "''")}'`);
  } catch (error) {
    throw error instanceof Error && error.message.includes("no such table")
      ? new Error("its quadrille.db has none of Quadrille's tables")
      : error;
  } finally {
    database.close();
  }
}

/** Takes the password out of a URL, since other users of the machine can read a command line. */
function splitPassword(url: string): { address: string; password: string } {
  const address = new URL(url);
  const password = address.searchParams.get("password") || percentDecode(address.password);
  address.password = "";
  // `searchParams.delete` would rewrite the other parameters' spaces as plus signs, which pg_dump does not decode.
  address.search = address.search
    .slice(1)
    .split("&")
    .filter((parameter) => !new URLSearchParams(parameter).has("password"))
    .join("&");
  return { address: address.href, password };
}

/** Joins pg_dump's own lines, without their prefixes. Its other lines are hints and whole queries. */
function dumpFailure(stderr: string): string {
  const lines = [...stderr.matchAll(/^pg_dump: (?:\w+: )?(.+?)\.?$/gm)].map(([, line]) => line);
  return lines.join("; ") || stderr.trim();
}

function dumpPostgres(url: string, target: string, signal: AbortSignal): Promise<void> {
  const { address, password } = splitPassword(url);
  const args = ["--format=custom", "--no-password", `--file=${target}`, `--dbname=${address}`];
  const env = { PGCONNECT_TIMEOUT: String(CONNECT_SECONDS), ...process.env, ...(password && { PGPASSWORD: password }) };
  return new Promise((resolve, reject) => {
    execFile("pg_dump", args, { env, signal }, (error, _stdout, stderr) => {
      if (!error) resolve();
      else if (hasCode(error, "ENOENT"))
        reject(new Error("pg_dump was not found. Install PostgreSQL's client programs"));
      else reject(new Error(dumpFailure(stderr) || `pg_dump failed (${error.signal ?? error.code})`));
    });
  });
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, "r+");
  await handle.sync().finally(() => handle.close());
}

/** Renames a file, but never over another. A hard link would do that in one step, but some disks have none. */
async function renameToNew(from: string, to: string): Promise<void> {
  await writeFile(to, "", { flag: "wx", mode: PRIVATE }).catch((error: unknown) => {
    throw hasCode(error, "EEXIST") ? new Error(FILE_EXISTS) : error;
  });
  await rename(from, to).catch(async (error: unknown) => {
    await rm(to);
    throw error;
  });
}

/** Copies PostgreSQL at `url`, or else the database in `folder`. The private `file` appears only once it is whole. */
export async function writeBackup({ url, folder }: BackupSource, file: string, signal: AbortSignal): Promise<void> {
  // This only saves a wasted copy. `renameToNew` is what protects the file.
  if (await lstat(file).catch(() => undefined)) throw new Error(FILE_EXISTS);
  // A folder, so that any journal of SQLite's is removed with it.
  const scratch = await mkdtemp(join(dirname(file), ".quadrille-backup-"));
  try {
    const partial = join(scratch, "partial");
    await writeFile(partial, "", { mode: PRIVATE });
    await (url ? dumpPostgres(url, partial, signal) : copySqlite(folder, partial)).catch((error: unknown) => {
      throw new CannotCopy(error);
    });
    await flush(partial);
    signal.throwIfAborted();
    await renameToNew(partial, file);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
