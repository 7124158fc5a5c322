// Decides under which id an imported match is saved, so that it neither duplicates a saved match nor overwrites a move.

import { type MatchRecord, randomId } from "../../../kernel/record.ts";
import { listMatches, readMatch } from "../storage/matches.ts";
import type { MatchWrite } from "../storage/write-matches.ts";

/** How an imported match compares with a saved one that has the same game, date and seed. */
type Relation = "same" | "earlier" | "later" | "forked";

function relationOf({ entries }: MatchRecord, own: MatchWrite): Relation {
  const common = Math.min(entries.length, own.entries.length);
  if (JSON.stringify(entries.slice(0, common)) !== JSON.stringify(own.entries.slice(0, common))) return "forked";
  if (entries.length === own.entries.length) return "same";
  return entries.length < own.entries.length ? "earlier" : "later";
}

/** Where an imported match is to be saved. */
export interface StorageSlot {
  readonly id: string;
  readonly storedLength: number;
  /** The match is already saved, so there is nothing to write. */
  readonly alreadySaved: boolean;
}

/**
 * Returns the slot of a saved match that the record duplicates or continues, if any. `candidates` have the record's
 * game, date and seed, under any id. `countsAsSaved` lists the relations that make the record a duplicate.
 */
export function chooseSlot(
  record: MatchRecord,
  candidates: readonly MatchWrite[],
  countsAsSaved: readonly Relation[],
): StorageSlot | undefined {
  const duplicate = candidates.find((own) => countsAsSaved.includes(relationOf(record, own)));
  const own = duplicate ?? candidates.find((other) => relationOf(record, other) === "later");
  return own && { id: own.summary.id, storedLength: own.storedLength, alreadySaved: own === duplicate };
}

const originOf = ({ game, date, seed }: Omit<MatchRecord, "entries">): string => `${game}/${date}/${seed}`;

/** Lists the saved matches once, and returns a function that finds the slot for any number of imported matches. */
export async function createSlotFinder(
  countsAsSaved: readonly Relation[],
): Promise<(record: MatchRecord) => Promise<StorageSlot>> {
  const idsByOrigin = new Map<string, string[]>();
  for (const match of (await listMatches()).matches) {
    idsByOrigin.set(originOf(match), [...(idsByOrigin.get(originOf(match)) ?? []), match.id]);
  }
  const assignedIds = new Set<string>();
  return async (record) => {
    const read = await Promise.all((idsByOrigin.get(originOf(record)) ?? []).map(readMatch));
    const known = chooseSlot(
      record,
      read.filter((own) => own !== undefined),
      countsAsSaved,
    );
    if (known?.alreadySaved) return known;
    const slot = known ?? { id: record.id, storedLength: 0, alreadySaved: false };
    const isTaken = assignedIds.has(slot.id) || (!known && (await readMatch(slot.id)) !== undefined);
    assignedIds.add(slot.id);
    return isTaken ? { id: randomId(), storedLength: 0, alreadySaved: false } : slot;
  };
}
