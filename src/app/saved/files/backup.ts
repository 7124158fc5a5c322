// Backs up all that this browser has saved to a file, and restores such a backup.

import { openRecord } from "../../../catalog/open-record.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { listOwnFiles, readOwnFile, saveOwnFile } from "../../../ui/own-files.ts";
import { type Preferences, preferences, setPreferences } from "../../../ui/preferences.ts";
import { FIRST_ATTEMPTS_KEY } from "../../daily/first-attempts.ts";
import { addMatches, listMatches } from "../storage/matches.ts";
import { openMatch } from "../storage/open-match.ts";
import { toSavedMatch } from "../storage/summary.ts";
import type { MatchWrite } from "../storage/write-matches.ts";
import { type Backup, makeBackupFiles } from "./backup-format.ts";
import { datePartOf, download } from "./download.ts";
import { createSlotFinder } from "./merge.ts";

/** Reports progress. It may throw to cancel the work. */
export type OnProgress = (done: number, total: number) => void;

/** The preferences that a backup carries: all but the first daily attempts, which belong to one browser. */
function portablePreferences({ [FIRST_ATTEMPTS_KEY]: _, ...others }: Preferences): Preferences {
  return others;
}

/**
 * Downloads a backup. Each match is checked as `restore` will check it, so that one damaged match cannot spoil the
 * backup.
 */
export async function backUp(onProgress: OnProgress): Promise<{ saved: number; damaged: number; files: number }> {
  const savedList = await listMatches();
  const matches: Backup["matches"][number][] = [];
  for (const [done, { id }] of savedList.matches.entries()) {
    onProgress(done, savedList.matches.length);
    const opened = await openMatch(id);
    if (opened.ok) matches.push({ ...opened.value.metadata, record: opened.value.match.record });
  }
  const own = (await listOwnFiles()).map(async (file) => ({ ...file, content: await readOwnFile(file.id) }));
  const files = makeBackupFiles({
    preferences: portablePreferences(preferences.get()),
    files: await Promise.all(own),
    matches,
  });
  for (const [index, parts] of files.entries()) {
    download(`quadrille-backup-${datePartOf(new Date().toISOString())}${index > 0 ? `-${index + 1}` : ""}.json`, parts);
  }
  return {
    files: files.length,
    saved: matches.length,
    damaged: savedList.damaged.length + savedList.matches.length - matches.length,
  };
}

/**
 * Adds the matches and files that this browser lacks, and applies the backup's preferences. Nothing is written until
 * all has been checked.
 */
export async function restore(backup: Backup, onProgress: OnProgress): Promise<Result<{ added: number }, Refusal>> {
  const findSlot = await createSlotFinder(["same", "earlier"]);
  const fromFiles = new Set(
    (await listMatches()).matches.flatMap(({ id, marks }) => (marks.includes("loaded") ? [id] : [])),
  );
  const writes: MatchWrite[] = [];
  let added = 0;
  for (const [done, { record, ...metadata }] of backup.matches.entries()) {
    onProgress(done, backup.matches.length);
    const match = await openRecord(record);
    if (!match.ok) return fail({ ...match.error, game: record.game, match: done + 1 });
    const { id, storedLength, alreadySaved } = await findSlot(match.value.record);
    // A copy of the same moves that was loaded from a file gets back the marks and the date that the backup has.
    const replacesCopy = fromFiles.has(id) && storedLength === record.entries.length;
    if (!alreadySaved || replacesCopy)
      writes.push({
        ...toSavedMatch({ ...match.value.record, id }, match.value, { ...metadata, restored: true }),
        storedLength,
      });
    if (!alreadySaved) added++;
  }
  const saved = await Promise.all((backup.files ?? []).map(saveOwnFile)).catch(() => undefined);
  const status = saved ? await addMatches(writes) : "failed";
  if (status !== "saved") return fail({ code: `storage-${status}` });
  setPreferences(portablePreferences(backup.preferences));
  return ok({ added });
}
