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

export async function fetchMatch(id: string): Promise<Result<Match, Refusal>> {
  const reply = await api.record(id);
  const record = reply.ok ? parseRecord(reply.value) : reply;
  return record.ok ? openRecord(record.value) : record;
}

/** Saves a finished match, and then tells the server, which lists it until it has been saved. */
export async function saveFinished(id: string, match: Match, seat: Seat, touched = Date.now()): Promise<void> {
  const { record } = match;
  const slot = await (await createSlotFinder(["same"]))(record);
  const saved = toSavedMatch({ ...record, id: slot.id }, match, { onlineSeat: seat, touched });
  if (slot.alreadySaved || (await addMatches([{ ...saved, storedLength: slot.storedLength }])) === "saved")
    void api.mine(ownToken(), [id]);
}

export async function saveAllFinished(finished: readonly MyMatch[]): Promise<void> {
  for (const { id, seat, touched } of finished) {
    const match = await fetchMatch(id);
    if (match.ok) await saveFinished(id, match.value, seat, touched);
    // This match will never open, so the server need not list it again.
    else if (match.error.code === "damaged-online-match" || "entry" in match.error) void api.mine(ownToken(), [id]);
  }
}
