// The store of saved matches: save, list, read and delete. A match that IndexedDB does not accept is held in memory.

import { type Mark, withMarks } from "../../../kernel/record.ts";
import { createStore, type ReadonlyStore } from "../../../ui/store.ts";
import { type Database, entriesOf, withReconnect } from "./database.ts";
import { isSummary, type MatchSummary } from "./summary.ts";
import { type MatchWrite, type SaveStatus, writeMatches } from "./write-matches.ts";

/** A match with no move is deleted after a day. */
const BLANK_LIFETIME_MS = 86_400_000;
const LATEST_COUNT = 40;

/** Matches that the database does not hold in full: brand new ones, and those whose write failed. */
const unsaved = new Map<string, MatchWrite>();
const failed = new Set<string>();
/** The latest write of each match, while it is under way. */
const writing = new Map<string, Promise<SaveStatus>>();
const revision = createStore(0);

/** A counter that increases when this tab adds or deletes matches, other than by playing them. */
export const matchesRevision: ReadonlyStore<number> = revision;

const isBegun = ({ open, result }: MatchSummary): boolean => Boolean(open || result);

export function holdInMemory(match: MatchWrite): void {
  unsaved.set(match.summary.id, match);
}

/** Whether closing or reloading the page would lose a move. */
export function hasUnsaved(): boolean {
  return [...unsaved.values()].some(({ summary }) => isBegun(summary));
}

/** Saves a match's new entries. If the write fails, the match is held in memory for as long as the page lasts. */
export async function saveMatch(match: MatchWrite): Promise<SaveStatus> {
  const { id } = match.summary;
  holdInMemory(match);
  failed.delete(id);
  const write = writeMatches([match]);
  writing.set(id, write);
  const status = await write;
  if (writing.get(id) === write) writing.delete(id);
  if (status === "failed") failed.add(id);
  else if (unsaved.get(id) === match) unsaved.delete(id);
  return status;
}

/** Saves all of these matches, or none of them. */
export async function addMatches(matches: readonly MatchWrite[]): Promise<SaveStatus> {
  const status = await writeMatches(matches);
  if (status === "saved") for (const { summary } of matches) unsaved.delete(summary.id);
  revision.set(revision.get() + 1);
  return status;
}

export interface SavedMatchList {
  readonly selection: ListFilter;
  /** The most recently played first. A match with no move is left out. */
  readonly matches: readonly MatchSummary[];
  /** The ids of the matches that cannot be read. */
  readonly damaged: readonly string[];
  /** Storage is full or forbidden, so some matches last only as long as the page. */
  readonly storageFailed: boolean;
}

/**
 * "open" selects the unfinished matches. "latest" selects about a page of them all, to show while the rest are being
 * read.
 */
export type ListFilter = "all" | "open" | "latest";

async function readSummaries(db: Database, which: ListFilter): Promise<MatchSummary[]> {
  const { store } = db.transaction("matches");
  if (which !== "latest") return which === "open" ? store.index("open").getAll() : store.getAll();
  const newest = await store.index("touched").openKeyCursor(null, "prev");
  const last = await newest?.advance(LATEST_COUNT);
  return store.index("touched").getAll(last && IDBKeyRange.lowerBound(last.key));
}

/** Lists the saved matches. It first retries the writes that failed, since there may now be room. */
export async function listMatches(which: ListFilter = "all"): Promise<SavedMatchList> {
  await Promise.all([...unsaved.values()].filter(({ summary }) => failed.has(summary.id)).map(saveMatch));
  const stored = await withReconnect((db) => readSummaries(db, which)).catch(() => undefined);
  const inMemory = [...unsaved.values()].map(({ summary }) => summary);
  const matches: MatchSummary[] = [];
  const damaged: string[] = [];
  const blank: string[] = [];
  for (const summary of [...(stored ?? []).filter(({ id }) => !unsaved.has(id)), ...inMemory]) {
    const { id } = summary;
    if (!isSummary(summary)) damaged.push(id);
    else if (which === "open" ? summary.open : isBegun(summary)) matches.push(summary);
    else if (!isBegun(summary) && summary.touched < Date.now() - BLANK_LIFETIME_MS) blank.push(id);
  }
  if (blank.length > 0) void erase(blank);
  return {
    selection: which,
    matches: matches.sort((a, b) => b.touched - a.touched),
    damaged,
    storageFailed: !stored || failed.size > 0,
  };
}

async function readStored(db: Database, id: string): Promise<MatchWrite | undefined> {
  const transaction = db.transaction(["matches", "entries"]);
  const [summary, runs] = await Promise.all([
    transaction.objectStore("matches").get(id),
    transaction.objectStore("entries").getAll(entriesOf(id)),
  ]);
  return summary && { summary, entries: runs.flat(), storedLength: summary.length };
}

/** Reads a match without validating it. `openMatch` validates. */
export async function readMatch(id: string): Promise<MatchWrite | undefined> {
  const inMemory = unsaved.get(id);
  const stored = await withReconnect((db) => readStored(db, id)).catch(() => undefined);
  // A write that began after this read is about to change how many entries are stored.
  const write = writing.get(id);
  if (write) return write.then(() => readMatch(id));
  return unsaved.get(id) ?? stored ?? inMemory;
}

/** Adds a mark to a saved match, and retries if another tab adds moves meanwhile. */
export async function markMatch(id: string, mark: Mark): Promise<void> {
  const match = await readMatch(id);
  const status = match && (await saveMatch({ ...match, summary: withMarks(match.summary, [mark]) }));
  if (status === "overtaken") await markMatch(id, mark);
}

async function eraseStored(db: Database, ids: readonly string[]): Promise<void> {
  const transaction = db.transaction(["matches", "entries"], "readwrite");
  const deletions = ids.flatMap((id) => [
    transaction.objectStore("matches").delete(id),
    transaction.objectStore("entries").delete(entriesOf(id)),
  ]);
  await Promise.all([...deletions, transaction.done]);
}

/** Deletes matches from memory, and from the database if it is available. */
async function erase(ids: readonly string[]): Promise<void> {
  for (const id of ids) for (const inMemory of [unsaved, failed]) inMemory.delete(id);
  await withReconnect((db) => eraseStored(db, ids)).catch(() => undefined);
}

export async function deleteMatches(ids: readonly string[]): Promise<void> {
  await erase(ids);
  revision.set(revision.get() + 1);
}
