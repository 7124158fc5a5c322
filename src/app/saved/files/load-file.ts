// Reads a file that the player chose, either a match's record or a backup, and adds its content to the saved matches.

import { openRecord } from "../../../catalog/open-record.ts";
import type { Refusal } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { type MatchRecord, parseRecord, withMarks } from "../../../kernel/record.ts";
import { MAX_RECORD_BYTES, parseJsonFile } from "../../../kernel/record-file.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { readFile } from "../../../ui/read-file.ts";
import { addMatches, saveMatch } from "../storage/matches.ts";
import { type MatchSummary, toSavedMatch } from "../storage/summary.ts";
import { type OnProgress, restore } from "./backup.ts";
import { isBackup, MAX_BACKUP_BYTES, parseBackup } from "./backup-format.ts";
import { createSlotFinder } from "./merge.ts";

export type Loaded =
  { readonly match: MatchSummary } | { readonly added: number; readonly total: number; readonly files: number };

const SNIFFED_BYTES = 1024;

/**
 * The size limit for this file. A backup is recognised by its first field; removing the zero bytes makes that work for
 * UTF-16 too.
 */
async function limitFor(file: Blob): Promise<number> {
  const start = (await file.slice(0, SNIFFED_BYTES).text()).replaceAll("\0", "");
  return start.includes('"backup"') ? MAX_BACKUP_BYTES : MAX_RECORD_BYTES;
}

/**
 * Estimates when a match was last played, from its start and its playing time. A match with no move is dated now, since
 * an old blank match would be deleted.
 */
function lastPlayed({ header, elapsed, length }: Match): number {
  return length === 0 ? Date.now() : Math.max(0, Math.min(Date.now(), Date.parse(header.date) + elapsed));
}

async function loadRecord(input: MatchRecord): Promise<Result<Loaded, Refusal>> {
  const match = await openRecord(input);
  if (!match.ok) return fail({ ...match.error, game: input.game });
  const { record } = match.value;
  const { id, storedLength, alreadySaved } = await (await createSlotFinder(["same"]))(record);
  const saved = {
    ...toSavedMatch(withMarks({ ...record, id }, ["loaded"]), match.value, { touched: lastPlayed(match.value) }),
    storedLength,
  };
  // If storage fails, the match is held in memory, so that it can still be watched or played.
  if (!alreadySaved && (await addMatches([saved])) === "failed") await saveMatch(saved);
  return ok({ match: saved.summary });
}

/** A file that is too big is refused unread, and any refusal leaves storage untouched. */
export async function loadFile(file: Blob, onProgress: OnProgress): Promise<Result<Loaded, Refusal>> {
  const data = await readFile(file, await limitFor(file), parseJsonFile);
  if (!data.ok) return data;
  if (!isBackup(data.value)) {
    const record = parseRecord(data.value);
    return record.ok ? loadRecord(record.value) : record;
  }
  const backup = parseBackup(data.value);
  if (!backup.ok) return backup;
  const restored = await restore(backup.value, onProgress);
  return restored.ok
    ? ok({ ...restored.value, total: backup.value.matches.length, files: backup.value.files?.length ?? 0 })
    : restored;
}
