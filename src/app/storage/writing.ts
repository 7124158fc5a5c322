import { withMarks } from "../../kernel/record.ts";
import { type Database, withDatabase } from "./database.ts";
import { askToPersist } from "./persistence.ts";
import type { SavedMatch } from "./summary.ts";

/** A match, and how many of its entries the database is known to hold. */
export interface Extension extends SavedMatch {
  readonly written: number;
  /** It comes from a backup, which knows whether it was played here. A stored copy's `loaded` mark is not kept. */
  readonly restored?: boolean;
}

export type SaveStatus = "saved" | "failed" | "overtaken";

async function write(db: Database, extensions: readonly Extension[]): Promise<SaveStatus> {
  const transaction = db.transaction(["matches", "entries"], "readwrite");
  const extendAll = async (): Promise<SaveStatus> => {
    const [matches, runs] = [transaction.objectStore("matches"), transaction.objectStore("entries")];
    const stored = await Promise.all(extensions.map(({ summary }) => matches.get(summary.id)));
    if (extensions.some(({ written }, index) => (stored[index]?.length ?? 0) !== written)) return "overtaken";
    const writes = extensions.map(async ({ summary, entries, written, restored }, index) => {
      const { clock = 0, marks = [] } = stored[index] ?? {};
      const kept = marks.filter((mark) => !(restored && mark === "loaded"));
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
  return withDatabase((db) => write(db, extensions)).catch(() => "failed");
}
