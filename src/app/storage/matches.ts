import { type MatchRecord, withMarks } from "../../kernel/record.ts";
import { createStore, type Source } from "../../ui/store.ts";
import { database, entriesOf } from "./database.ts";
import { isSummary, type SavedMatch, type Summary } from "./summary.ts";

/** Matches that the database does not hold in full: brand new ones, and those that it failed to take. */
const unsaved = new Map<string, SavedMatch>();
const revision = createStore(0);

/** Goes up when matches are added or deleted in this tab, other than by playing them. */
export const matchesRevision: Source<number> = revision;

export function holdUnsaved(match: SavedMatch): void {
  unsaved.set(match.summary.id, match);
}

export interface Listing {
  /** The last played first. One that nobody has moved in is left out. */
  readonly matches: readonly Summary[];
  /** The ids of those that cannot be read. */
  readonly damaged: readonly string[];
  /** Storage is forbidden, so these last only as long as the page. */
  readonly fleeting: boolean;
}

export async function listMatches(which: "all" | "open" = "all"): Promise<Listing> {
  const stored = await database()
    .then((db) => (which === "open" ? db.getAllFromIndex("matches", "open") : db.getAll("matches")))
    .catch(() => undefined);
  const held = [...unsaved.values()].map(({ summary }) => summary);
  const matches: Summary[] = [];
  const damaged: string[] = [];
  for (const summary of [...(stored ?? []).filter(({ id }) => !unsaved.has(id)), ...held]) {
    const { id } = summary;
    if (!isSummary(summary)) damaged.push(id);
    else if (summary.open || (summary.result && which === "all")) matches.push(summary);
  }
  return { matches: matches.sort((a, b) => b.touched - a.touched), damaged, fleeting: !stored };
}

async function readStored(id: string): Promise<SavedMatch | undefined> {
  const transaction = (await database()).transaction(["matches", "entries"]);
  const [summary, runs] = await Promise.all([
    transaction.objectStore("matches").get(id),
    transaction.objectStore("entries").getAll(entriesOf(id)),
  ]);
  return summary && { summary, entries: runs.flat() };
}

/** Unchecked. `written` is how many of its entries the database holds. */
export async function readMatch(id: string): Promise<(SavedMatch & { readonly written: number }) | undefined> {
  const held = unsaved.get(id);
  const stored = await readStored(id).catch(() => undefined);
  const found = held ?? stored;
  return found && { ...found, written: stored?.summary.length ?? 0 };
}

/** Unchecked. */
export async function readRecord(id: string): Promise<MatchRecord | undefined> {
  const saved = await readMatch(id);
  return saved && { ...saved.summary, entries: saved.entries };
}

export type SaveStatus = "saved" | "failed" | "overtaken";

async function extendStored({ summary, entries }: SavedMatch, written: number): Promise<SaveStatus> {
  const transaction = (await database()).transaction(["matches", "entries"], "readwrite");
  const write = async (): Promise<SaveStatus> => {
    const stored = await transaction.objectStore("matches").get(summary.id);
    if ((stored?.length ?? 0) !== written) return "overtaken";
    if (entries.length > written) {
      await transaction.objectStore("entries").add(entries.slice(written), [summary.id, written]);
    }
    const clock = Math.max(summary.clock, stored?.clock ?? 0);
    await transaction.objectStore("matches").put(withMarks({ ...summary, clock }, stored?.marks ?? []));
    return "saved";
  };
  const [status] = await Promise.all([write(), transaction.done]);
  return status;
}

/** Adds the entries past `written`. If the stored match has another length, another tab has played on, and it stays. */
export async function extendMatch(match: SavedMatch, written: number): Promise<SaveStatus> {
  holdUnsaved(match);
  const status = await extendStored(match, written).catch(() => "failed" as const);
  if (status !== "failed" && unsaved.get(match.summary.id) === match) unsaved.delete(match.summary.id);
  return status;
}

/** Writes all or none, over any that have their ids. Where it cannot, they are held for as long as the page lasts. */
export async function putMatches(matches: readonly SavedMatch[]): Promise<"saved" | "failed"> {
  const write = async (): Promise<"saved"> => {
    const transaction = (await database()).transaction(["matches", "entries"], "readwrite");
    const writes = matches.map(async ({ summary, entries }) =>
      Promise.all([
        transaction.objectStore("entries").delete(entriesOf(summary.id)),
        entries.length > 0 && transaction.objectStore("entries").put(entries, [summary.id, 0]),
        transaction.objectStore("matches").put(summary),
      ]),
    );
    await Promise.all([...writes, transaction.done]);
    return "saved";
  };
  const status = await write().catch(() => "failed" as const);
  for (const match of matches) {
    if (status === "failed") holdUnsaved(match);
    else unsaved.delete(match.summary.id);
  }
  revision.set(revision.get() + 1);
  return status;
}

export async function deleteMatches(ids: readonly string[]): Promise<void> {
  for (const id of ids) unsaved.delete(id);
  const db = await database().catch(() => undefined);
  if (db) {
    const transaction = db.transaction(["matches", "entries"], "readwrite");
    const deletions = ids.flatMap((id) => [
      transaction.objectStore("matches").delete(id),
      transaction.objectStore("entries").delete(entriesOf(id)),
    ]);
    await Promise.all([...deletions, transaction.done]);
  }
  revision.set(revision.get() + 1);
}
