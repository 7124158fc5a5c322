// The IndexedDB database of saved matches: its schema, and a connection that reopens when it fails.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry } from "../../../kernel/record.ts";
import type { MatchSummary } from "./summary.ts";

interface Schema extends DBSchema {
  matches: { key: string; value: MatchSummary; indexes: { open: number; touched: number } };
  /**
   * Batches of entries, keyed by the match's id and the index of the batch's first entry, so that a move writes only
   * itself.
   */
  entries: { key: [string, number]; value: readonly Entry[] };
}

export type Database = IDBPDatabase<Schema>;

const NAME = "quadrille";
const VERSION = 1;

let opening: Promise<Database> | undefined;

/** Returns the shared connection. Rejects where storage is forbidden, and tries again at the next call. */
async function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>(NAME, VERSION, {
    upgrade(db) {
      const matches = db.createObjectStore("matches", { keyPath: "id" });
      for (const field of ["open", "touched"] as const) matches.createIndex(field, field);
      db.createObjectStore("entries");
    },
    // A newer release in another tab cannot upgrade the database until this connection closes.
    blocking() {
      void opening?.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/**
 * Runs one transaction. iOS can leave a connection dead after the page was in the background, with no event to say so.
 * So work that fails for any cause but a full disk is tried once more, on a new connection.
 */
export async function withReconnect<Value>(work: (db: Database) => Promise<Value>): Promise<Value> {
  const db = await database();
  const used = opening;
  try {
    return await work(db);
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
    db.close();
    if (opening === used) opening = undefined;
    return work(await database());
  }
}

/** The key range of all the entries of one match. */
export function entriesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}
