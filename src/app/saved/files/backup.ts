import { openRecord } from "../../../catalog/open-record.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { listOwnFiles, readOwnFile, saveOwnFile } from "../../../ui/own-files.ts";
import { type Preferences, preferences, setPreferences } from "../../../ui/preferences.ts";
import { FIRST_TRIES } from "../../daily/first-attempts.ts";
import { addMatches, listMatches } from "../storage/matches.ts";
import { openMatch } from "../storage/open-match.ts";
import { makeSaved } from "../storage/summary.ts";
import type { Extension } from "../storage/write-matches.ts";
import { type Backup, makeBackupFiles } from "./backup-format.ts";
import { dayOf, download } from "./download.ts";
import { placer } from "./merge.ts";

/** It may throw, to stop the work. */
export type OnProgress = (done: number, total: number) => void;

/** The preferences that move with a backup. The first tries that were played in a browser stay with it. */
function portable({ [FIRST_TRIES]: _, ...others }: Preferences): Preferences {
  return others;
}

/** Each match is checked as `restore` will check it, so that one damaged match cannot spoil the backup. */
export async function backUp(onProgress: OnProgress): Promise<{ kept: number; damaged: number; files: number }> {
  const listing = await listMatches();
  const matches: Backup["matches"][number][] = [];
  for (const [done, { id }] of listing.matches.entries()) {
    onProgress(done, listing.matches.length);
    const opened = await openMatch(id);
    if (opened.ok) matches.push({ ...opened.value.notes, record: opened.value.match.record });
  }
  const own = (await listOwnFiles()).map(async (file) => ({ ...file, content: await readOwnFile(file.id) }));
  const files = makeBackupFiles({ preferences: portable(preferences.get()), files: await Promise.all(own), matches });
  for (const [index, parts] of files.entries()) {
    download(`quadrille-backup-${dayOf(new Date().toISOString())}${index > 0 ? `-${index + 1}` : ""}.json`, parts);
  }
  return {
    files: files.length,
    kept: matches.length,
    damaged: listing.damaged.length + listing.matches.length - matches.length,
  };
}

/** Adds what this browser lacks, and takes the backup's settings. Nothing is written until all has been checked. */
export async function restore(backup: Backup, onProgress: OnProgress): Promise<Result<{ added: number }, Refusal>> {
  const place = await placer(["same", "earlier"]);
  const fromFiles = new Set(
    (await listMatches()).matches.flatMap(({ id, marks }) => (marks.includes("loaded") ? [id] : [])),
  );
  const writes: Extension[] = [];
  let added = 0;
  for (const [done, { record, ...notes }] of backup.matches.entries()) {
    onProgress(done, backup.matches.length);
    const match = await openRecord(record);
    if (!match.ok) return fail({ ...match.error, game: record.game, match: done + 1 });
    const { id, written, isHeld } = await place(match.value.record);
    // The same moves, loaded from a file, take back the marks and the date that the backup has for them.
    const replacesCopy = fromFiles.has(id) && written === record.entries.length;
    if (!isHeld || replacesCopy)
      writes.push({ ...makeSaved({ ...match.value.record, id }, match.value, { ...notes, restored: true }), written });
    if (!isHeld) added++;
  }
  const kept = await Promise.all((backup.files ?? []).map(saveOwnFile)).catch(() => undefined);
  const status = kept ? await addMatches(writes) : "failed";
  if (status !== "saved") return fail({ code: `storage-${status}` });
  setPreferences(portable(backup.preferences));
  return ok({ added });
}
