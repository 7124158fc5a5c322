import type { Match } from "../../kernel/match.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import { database, entriesOf, type Summary } from "./database.ts";

export function summarise(match: Match, clock: number = match.elapsed): Summary {
  const { entries, ...header } = match.record;
  const { outcome } = match;
  return {
    ...header,
    length: entries.length,
    clock,
    touched: Date.now(),
    ...(outcome && { result: { outcome, stats: match.stats } }),
  };
}

/** Unchecked: what a database gives back is outside data, like a file. */
export async function readMatch(id: string): Promise<{ record: unknown; clock: number; length: number } | undefined> {
  const transaction = (await database()).transaction(["matches", "entries"]);
  const [summary, runs] = await Promise.all([
    transaction.objectStore("matches").get(id),
    transaction.objectStore("entries").getAll(entriesOf(id)),
  ]);
  return summary && { record: { ...summary, entries: runs.flat() }, clock: summary.clock, length: summary.length };
}

/** Adds the entries past `saved`. If the stored match has another length, someone else has played on, and nothing is written. */
export async function extendMatch(
  summary: Summary,
  entries: MatchRecord["entries"],
  saved: number,
): Promise<"saved" | "overtaken"> {
  const transaction = (await database()).transaction(["matches", "entries"], "readwrite");
  const write = async (): Promise<"saved" | "overtaken"> => {
    const stored = await transaction.objectStore("matches").get(summary.id);
    if ((stored?.length ?? 0) !== saved) return "overtaken";
    if (entries.length > saved) await transaction.objectStore("entries").add(entries.slice(saved), [summary.id, saved]);
    await transaction.objectStore("matches").put(summary);
    return "saved";
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}
