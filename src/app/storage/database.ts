import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Outcome, Stats } from "../../kernel/game.ts";
import type { Entry, MatchRecord } from "../../kernel/record.ts";

/** A record without its entries, and what a list needs to know without replaying it. */
export interface Summary extends Omit<MatchRecord, "entries"> {
  readonly length: number;
  /** Playing time, which may be past the last entry's. */
  readonly clock: number;
  /** When it was last played, in milliseconds since 1970. */
  readonly touched: number;
  readonly result?: { readonly outcome: Outcome; readonly stats: Stats };
}

export interface Schema extends DBSchema {
  matches: { key: string; value: Summary };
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
      db.createObjectStore("matches", { keyPath: "id" });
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
