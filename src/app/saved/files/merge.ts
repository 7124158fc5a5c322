import { type MatchRecord, randomId } from "../../../kernel/record.ts";
import { listMatches, readMatch } from "../storage/matches.ts";
import type { Extension } from "../storage/write-matches.ts";

/** How a match from outside stands to one here that began as it did. */
type Kinship = "same" | "earlier" | "later" | "forked";

function kinshipOf({ entries }: MatchRecord, own: Extension): Kinship {
  const common = Math.min(entries.length, own.entries.length);
  if (JSON.stringify(entries.slice(0, common)) !== JSON.stringify(own.entries.slice(0, common))) return "forked";
  if (entries.length === own.entries.length) return "same";
  return entries.length < own.entries.length ? "earlier" : "later";
}

/** Where a match from outside goes, so that it overwrites no move. */
export interface Place {
  readonly id: string;
  readonly written: number;
  /** It is already there. */
  readonly isHeld: boolean;
}

/** `kin` are the matches here that began as this one did, under any id. `held` says what counts as having it. */
export function choosePlace(
  record: MatchRecord,
  kin: readonly Extension[],
  held: readonly Kinship[],
): Place | undefined {
  const holder = kin.find((own) => held.includes(kinshipOf(record, own)));
  const own = holder ?? kin.find((other) => kinshipOf(record, other) === "later");
  return own && { id: own.summary.id, written: own.written, isHeld: own === holder };
}

const originOf = ({ game, date, seed }: Omit<MatchRecord, "entries">): string => `${game}/${date}/${seed}`;

/** Looks once at what this browser holds, and then places any number of matches. */
export async function placer(held: readonly Kinship[]): Promise<(record: MatchRecord) => Promise<Place>> {
  const idsByOrigin = new Map<string, string[]>();
  for (const match of (await listMatches()).matches) {
    idsByOrigin.set(originOf(match), [...(idsByOrigin.get(originOf(match)) ?? []), match.id]);
  }
  const given = new Set<string>();
  return async (record) => {
    const read = await Promise.all((idsByOrigin.get(originOf(record)) ?? []).map(readMatch));
    const known = choosePlace(
      record,
      read.filter((own) => own !== undefined),
      held,
    );
    if (known?.isHeld) return known;
    const place = known ?? { id: record.id, written: 0, isHeld: false };
    const isTaken = given.has(place.id) || (!known && (await readMatch(place.id)) !== undefined);
    given.add(place.id);
    return isTaken ? { id: randomId(), written: 0, isHeld: false } : place;
  };
}
