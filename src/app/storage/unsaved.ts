import type { MatchRecord } from "../../kernel/record.ts";

/** Matches that the database does not hold in full: brand new ones, and those that it failed to take. */
const unsaved = new Map<string, MatchRecord>();

export function holdUnsaved(record: MatchRecord): void {
  unsaved.set(record.id, record);
}

export function releaseUnsaved(id: string): void {
  unsaved.delete(id);
}

export function findUnsaved(id: string): MatchRecord | undefined {
  return unsaved.get(id);
}
