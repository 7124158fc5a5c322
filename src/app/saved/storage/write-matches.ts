// The IndexedDB transaction that appends new entries to saved matches, and detects a conflict with another tab.

import { withMarks } from "../../../kernel/record.ts";
import { type Database, withReconnect } from "./database.ts";
import { requestPersistence } from "./persistence.ts";
import type { SavedMatch } from "./summary.ts";

/** A match, and how many of its entries the database is known to hold. */
export interface MatchWrite extends SavedMatch {
  readonly storedLength: number;
}

/** "overtaken" means that another tab has changed or deleted the match. */
export type SaveStatus = "saved" | "failed" | "overtaken";

async function write(db: Database, updates: readonly MatchWrite[]): Promise<SaveStatus> {
  const transaction = db.transaction(["matches", "entries"], "readwrite");
  const writeAll = async (): Promise<SaveStatus> => {
    const [matches, runs] = [transaction.objectStore("matches"), transaction.objectStore("entries")];
    const stored = await Promise.all(updates.map(({ summary }) => matches.get(summary.id)));
    if (updates.some(({ storedLength }, index) => (stored[index]?.length ?? 0) !== storedLength)) return "overtaken";
    const writes = updates.map(async ({ summary, entries, storedLength }, index) => {
      const { clock = 0, marks = [] } = stored[index] ?? {};
      // A backup knows whether the match was its owner's, so a copy that came from a file loses that mark.
      const storedMarks = marks.filter((mark) => !(summary.restored && mark === "loaded"));
      await matches.put(withMarks({ ...summary, clock: Math.max(clock, summary.clock) }, storedMarks));
      if (entries.length > storedLength) await runs.put(entries.slice(storedLength), [summary.id, storedLength]);
    });
    await Promise.all(writes);
    return "saved";
  };
  const [status] = await Promise.all([writeAll(), transaction.done]);
  if (status === "saved" && updates.some(({ summary }) => summary.result)) requestPersistence();
  return status;
}

/**
 * Appends the entries past `storedLength`, to all of these matches or to none. If a stored match has another length,
 * another tab has played on, and nothing is written. Moves are never overwritten.
 */
export function writeMatches(updates: readonly MatchWrite[]): Promise<SaveStatus> {
  return withReconnect((db) => write(db, updates)).catch(() => "failed");
}
