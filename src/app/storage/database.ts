import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry } from "../../kernel/record.ts";
import type { Summary } from "./summary.ts";

export interface Schema extends DBSchema {
  matches: { key: string; value: Summary; indexes: { open: number; touched: number } };
  /** Runs of entries, under the match's id and the index of their first, so that a move writes only itself. */
  entries: { key: [string, number]; value: readonly Entry[] };
}

const NAME = "quadrille";
const VERSION = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where storage is forbidden, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>(NAME, VERSION, {
    upgrade(db) {
      const matches = db.createObjectStore("matches", { keyPath: "id" });
      for (const field of ["open", "touched"] as const) matches.createIndex(field, field);
      db.createObjectStore("entries");
    },
    // A newer release in another tab needs this connection out of its way.
    blocking() {
      void opening?.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export function entriesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}
