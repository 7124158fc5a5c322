import { withMarks } from "../../../kernel/record.ts";
import { type Database, withReconnect } from "./database.ts";
import { askToPersist } from "./persistence.ts";
import type { SavedMatch } from "./summary.ts";

/** A match, and how many of its entries the database is known to hold. */
export interface Extension extends SavedMatch {
  readonly written: number;
}

export type SaveStatus = "saved" | "failed" | "overtaken";

async function write(db: Database, extensions: readonly Extension[]): Promise<SaveStatus> {
  const transaction = db.transaction(["matches", "entries"], "readwrite");
  const extendAll = async (): Promise<SaveStatus> => {
    const [matches, runs] = [transaction.objectStore("matches"), transaction.objectStore("entries")];
    const stored = await Promise.all(extensions.map(({ summary }) => matches.get(summary.id)));
    if (extensions.some(({ written }, index) => (stored[index]?.length ?? 0) !== written)) return "overtaken";
    const writes = extensions.map(async ({ summary, entries, written }, index) => {
      const { clock = 0, marks = [] } = stored[index] ?? {};
      // A backup knows whether the match was its owner's, so a copy that came from a file loses that mark.
      const kept = marks.filter((mark) => !(summary.restored && mark === "loaded"));
      await matches.put(withMarks({ ...summary, clock: Math.max(clock, summary.clock) }, kept));
      if (entries.length > written) await runs.put(entries.slice(written), [summary.id, written]);
    });
    await Promise.all(writes);
    return "saved";
  };
  const [status] = await Promise.all([extendAll(), transaction.done]);
  if (status === "saved" && extensions.some(({ summary }) => summary.result)) askToPersist();
  return status;
}

/**
 * Adds the entries past `written`, to all of these matches or to none. If a stored one has another length, another tab
 * has played on, and it stays as it is. Moves are never written over.
 */
export function extendStored(extensions: readonly Extension[]): Promise<SaveStatus> {
  return withReconnect((db) => write(db, extensions)).catch(() => "failed");
}
