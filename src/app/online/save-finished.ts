import { openRecord } from "../../catalog/open-record.ts";
import type { Refusal, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { parseRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import type { MyMatch } from "../../protocol/requests.ts";
import { placer } from "../saved/files/merge.ts";
import { addMatches } from "../saved/storage/matches.ts";
import { makeSaved } from "../saved/storage/summary.ts";
import { ownToken } from "./identity.ts";
import { api } from "./server.ts";

export async function fetchMatch(id: string): Promise<Result<Match, Refusal>> {
  const given = await api.record(id);
  const record = given.ok ? parseRecord(given.value) : given;
  return record.ok ? openRecord(record.value) : record;
}

/** Adds a finished match to "My games". The server goes on offering it until it is safely there. */
export async function collect(id: string, match: Match, seat: Seat, touched = Date.now()): Promise<void> {
  const { record } = match;
  const place = await (await placer(["same"]))(record);
  const saved = makeSaved({ ...record, id: place.id }, match, { onlineSeat: seat, touched });
  if (place.isHeld || (await addMatches([{ ...saved, written: place.written }])) === "saved")
    void api.mine(ownToken(), [id]);
}

export async function collectAll(finished: readonly MyMatch[]): Promise<void> {
  for (const { id, seat, touched } of finished) {
    const match = await fetchMatch(id);
    if (match.ok) await collect(id, match.value, seat, touched);
    // It will never open, so the server need not offer it again.
    else if (match.error.code === "damaged-online-match" || "entry" in match.error) void api.mine(ownToken(), [id]);
  }
}
