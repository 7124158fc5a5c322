// Makes the browser download a file, such as a match's record.

import { type MatchRecord, makeRecordText } from "../../../kernel/record.ts";

/** How long a download's object URL lasts: long enough for the browser to have read it. */
const REVOKE_AFTER_MS = 60_000;

export function download(name: string, parts: readonly string[], type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([...parts], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export function datePartOf(isoDate: string): string {
  return isoDate.slice(0, "2000-01-01".length);
}

export function downloadRecord(record: MatchRecord): void {
  download(`quadrille-${record.game}-${datePartOf(record.date)}-${record.id}.json`, [makeRecordText(record)]);
}
