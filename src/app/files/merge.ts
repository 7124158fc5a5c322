import { seedFromText } from "../../kernel/random.ts";
import type { MatchRecord } from "../../kernel/record.ts";

type Played = Pick<MatchRecord, "game" | "seed" | "entries">;

/** How a match from outside stands to the one that has its id here. */
export type Kinship = "new" | "same" | "earlier" | "later" | "forked";

function kinshipOf(incoming: Played, own: Played | undefined): Kinship {
  if (!own) return "new";
  const common = Math.min(incoming.entries.length, own.entries.length);
  const start = ({ game, seed, entries }: Played): string => JSON.stringify([game, seed, entries.slice(0, common)]);
  if (start(incoming) !== start(own)) return "forked";
  if (incoming.entries.length === own.entries.length) return "same";
  return incoming.entries.length < own.entries.length ? "earlier" : "later";
}

/** The same record always gets the same new id, so that taking it in twice adds nothing. */
function asCopy(record: MatchRecord): MatchRecord {
  return { ...record, id: seedFromText(JSON.stringify([record.id, record.seed, record.entries])).slice(0, 16) };
}

/**
 * The record under an id where it overwrites no move, and whether it is already there.
 * `held` says what counts as being there.
 */
export async function findPlace(
  record: MatchRecord,
  read: (id: string) => Promise<Played | undefined>,
  held: readonly Kinship[],
): Promise<{ readonly record: MatchRecord; readonly isHeld: boolean }> {
  const kinship = kinshipOf(record, await read(record.id));
  if (held.includes(kinship)) return { record, isHeld: true };
  return kinship === "new" || kinship === "later" ? { record, isHeld: false } : findPlace(asCopy(record), read, held);
}
