// The format of a backup file: JSON that holds a browser's preferences, own files and saved matches.

import * as v from "valibot";
import { MEGABYTE } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { type MatchRecord, parseRecord } from "../../../kernel/record.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { refusalOf } from "../../../kernel/schema.ts";
import type { OwnFileWithContent } from "../../../ui/own-files.ts";
import { type LocalMetadata, metadataSchema } from "../storage/summary.ts";

const BACKUP_FORMAT = 1;
export const MAX_BACKUP_BYTES = 200 * MEGABYTE;

export interface Backup {
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly files?: readonly OwnFileWithContent[];
  /** Scores are not stored, but computed from these matches. */
  readonly matches: readonly (LocalMetadata & { readonly record: MatchRecord })[];
}

const envelopeSchema = v.object({ backup: v.number() });
const backupSchema = v.object({
  backup: v.literal(BACKUP_FORMAT),
  preferences: v.record(v.string(), v.unknown()),
  files: v.optional(
    v.array(v.object({ id: v.string(), kind: v.string(), name: v.string(), count: v.number(), content: v.string() })),
  ),
  matches: v.array(v.object({ ...metadataSchema.entries, record: v.unknown() })),
});

export function isBackup(data: unknown): data is { backup: number } {
  return v.is(envelopeSchema, data);
}

/** Checks the structure, but not the moves. A refusal's `match` is the number of the invalid match, counted from 1. */
export function parseBackup(data: { backup: number }): Result<Backup, Refusal> {
  if (data.backup > BACKUP_FORMAT) return fail({ code: "newer-release" });
  const parsed = v.safeParse(backupSchema, data, { abortEarly: true });
  if (!parsed.success) return fail(refusalOf("bad-record", parsed.issues));
  const matches: Backup["matches"][number][] = [];
  for (const match of parsed.output.matches) {
    const record = parseRecord(match.record);
    if (!record.ok) return fail({ ...record.error, match: matches.length + 1 });
    matches.push({ ...match, record: record.value });
  }
  return ok({ ...parsed.output, matches });
}

/**
 * Returns the lines of each file, one match a line. There are several files only if one would be too big to restore.
 */
export function makeBackupFiles({ matches, ...rest }: Backup, maxBytes = MAX_BACKUP_BYTES): string[][] {
  const start = `${JSON.stringify({ backup: BACKUP_FORMAT, ...rest }).slice(0, -1)},"matches":[`;
  const end = "\n]}\n";
  const sizeOf = (text: string): number => new TextEncoder().encode(text).length;
  const capacity = maxBytes - sizeOf(start + end);
  const files: string[][] = [[]];
  let used = 0;
  for (const match of matches) {
    const line = `,\n${JSON.stringify(match)}`;
    const size = sizeOf(line);
    const fits = used === 0 || used + size <= capacity;
    if (!fits) files.push([]);
    used = fits ? used + size : size;
    files.at(-1)?.push(line);
  }
  return files.map(([first = "", ...others]) => [start, first.slice(1), ...others, end]);
}
