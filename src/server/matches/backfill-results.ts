// Fills in the results of matches that finished before the server stored results. That takes a replay of each match,
// which is too slow for a migration, so it is done in the background. Each also gets its `match-finished` event.

import type { Refusal } from "../../kernel/game.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import type { Database } from "../db/schema.ts";
import { DamagedMatchError } from "./damage.ts";
import { appendMatchFinished } from "./finished-log/match-finished.ts";
import type { MatchStore } from "./match-store.ts";
import { recordOf } from "./metadata.ts";
import { type SeatResult, writeResults } from "./results.ts";

interface BackfillSetup {
  readonly db: Database;
  readonly matches: MatchStore;
  /** Stops the work, which goes on at the next start. */
  readonly signal: AbortSignal;
  /** Replays a record off the main thread. */
  replayResults(record: MatchRecord): Promise<Result<SeatResult[], Refusal>>;
}

/** Several processes may run this at once: they write the same values. */
export async function backfillResults({ db, matches, signal, replayResults }: BackfillSetup): Promise<void> {
  const lacking = await db
    .selectFrom("matches")
    .innerJoin("match_players", "match_players.match", "matches.id")
    .select(["id", "touched"])
    .where((where) => where.and({ status: "over", seat: 0 }))
    .where("result", "is", null)
    .execute();
  for (const { id, touched } of lacking) {
    if (signal.aborted) return;
    const stored = await matches
      .read(id)
      .catch((error) => (error instanceof DamagedMatchError ? undefined : Promise.reject(error)));
    const results = stored && (await replayResults(recordOf(stored)));
    if (!results || signal.aborted) continue;
    if (!results.ok) {
      matches.damage.report(id, `it does not replay: ${JSON.stringify(results.error)}`);
      continue;
    }
    await db.transaction().execute(async (transaction) => {
      await writeResults(transaction, id, results.value);
      await appendMatchFinished(transaction, [id], touched);
    });
  }
}
