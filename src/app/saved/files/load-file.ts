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

/** A backup says so in its first field. Without the zeros, that shows in UTF-16 too. */
async function limitFor(file: Blob): Promise<number> {
  const start = (await file.slice(0, SNIFFED_BYTES).text()).replaceAll("\0", "");
  return start.includes('"backup"') ? MAX_BACKUP_BYTES : MAX_RECORD_BYTES;
}

/** A record holds when its match began, and its playing time. One with no move is dated now, or it would be cleared away. */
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
  // Where storage is forbidden, it can still be watched or played.
  if (!alreadySaved && (await addMatches([saved])) === "failed") await saveMatch(saved);
  return ok({ match: saved.summary });
}

/** Takes in a match or a backup. One that is too big is refused unread, and a refusal leaves storage untouched. */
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
