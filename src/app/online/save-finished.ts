// Copies finished online matches from the server into this browser's saved matches.

import { openRecord } from "../../catalog/open-record.ts";
import type { Refusal, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { parseRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import type { MyMatch } from "../../protocol/responses.ts";
import { createSlotFinder } from "../saved/files/merge.ts";
import { addMatches } from "../saved/storage/matches.ts";
import { toSavedMatch } from "../saved/storage/summary.ts";
import { ownToken } from "./identity.ts";
import { api } from "./server.ts";
import { hasUnseenResult, refreshMyMatches } from "./use-my-matches.ts";

export async function fetchMatch(id: string): Promise<Result<Match, Refusal>> {
  const reply = await api.record(id);
  const record = reply.ok ? parseRecord(reply.value) : reply;
  return record.ok ? openRecord(record.value) : record;
}

/** Returns whether the match is now among the saved ones. */
async function save(match: Match, seat: Seat, touched: number): Promise<boolean> {
  const { record } = match;
  const slot = await (await createSlotFinder(["same"]))(record);
  const saved = toSavedMatch({ ...record, id: slot.id }, match, { onlineSeat: seat, touched });
  return slot.alreadySaved || (await addMatches([{ ...saved, storedLength: slot.storedLength }])) === "saved";
}

/** Tells the server, which lists a finished match until it has been collected. */
async function collect(id: string): Promise<void> {
  await api.mine(ownToken(), [id]);
}

/** Saves a match whose end the player is looking at. */
export async function saveFinished(id: string, match: Match, seat: Seat): Promise<void> {
  if (await save(match, seat, Date.now())) void collect(id).then(refreshMyMatches);
}

/** The ids of the matches that this page has saved or is saving, so that two refreshes never save the same one. */
const handled = new Set<string>();

export async function saveAllFinished(finished: readonly MyMatch[]): Promise<void> {
  const fresh = finished.filter(({ id }) => !handled.has(id));
  for (const { id } of fresh) handled.add(id);
  for (const listed of fresh) {
    const { id, seat, touched } = listed;
    const match = await fetchMatch(id);
    if (match.ok && (await save(match.value, seat, touched))) {
      if (!hasUnseenResult(listed)) await collect(id);
    } else if (!match.ok && (match.error.code === "damaged-online-match" || "entry" in match.error)) {
      // This match will never open, so the server need not list it again.
      await collect(id);
    } else handled.delete(id);
  }
}
