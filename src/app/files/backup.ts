import { openRecord } from "../../games/open-record.ts";
import type { Refusal } from "../../kernel/game.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { prefer, preferences } from "../../ui/preferences.ts";
import { listMatches, putMatches, readRecord } from "../storage/matches.ts";
import { openMatch } from "../storage/open-match.ts";
import { makeSaved, type SavedMatch } from "../storage/summary.ts";
import { type Backup, makeBackupParts } from "./backup-format.ts";
import { dayOf, download } from "./download.ts";
import { findPlace } from "./merge.ts";

export type OnProgress = (done: number, total: number) => void;

/** Each match is checked as `restore` will check it, so that one damaged match cannot spoil the backup. */
export async function backUp(onProgress: OnProgress): Promise<{ kept: number; damaged: number }> {
  const listing = await listMatches();
  const matches: Backup["matches"][number][] = [];
  for (const [done, { id }] of listing.matches.entries()) {
    onProgress(done, listing.matches.length);
    const opened = await openMatch(id);
    if (opened.ok) matches.push({ ...opened.value.notes, record: opened.value.match.record });
  }
  const name = `quadrille-backup-${dayOf(new Date().toISOString())}.json`;
  download(name, makeBackupParts({ preferences: preferences.get(), matches }));
  return { kept: matches.length, damaged: listing.damaged.length + listing.matches.length - matches.length };
}

/** Adds what this browser lacks, and takes the backup's settings. Nothing is written until all has been checked. */
export async function restore(backup: Backup, onProgress: OnProgress): Promise<Result<{ added: number }, Refusal>> {
  const additions: SavedMatch[] = [];
  for (const [done, { record: given, ...notes }] of backup.matches.entries()) {
    onProgress(done, backup.matches.length);
    const match = await openRecord(given);
    if (!match.ok) return fail({ ...match.error, game: given.game, match: done + 1 });
    const { record, isHeld } = await findPlace(match.value.record, readRecord, ["same", "earlier"]);
    if (!isHeld) additions.push(makeSaved(record, match.value.result, notes));
  }
  if ((await putMatches(additions)) === "failed") return fail({ code: "storage-failed" });
  prefer(backup.preferences);
  return ok({ added: additions.length });
}
