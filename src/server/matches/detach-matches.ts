// Changes matches from outside their rooms: takes them away from those rooms, or stops them where they stand.

import type { SelectQueryBuilder } from "kysely";
import type { Entry } from "../../kernel/record.ts";
import { freeText } from "../db/columns.ts";
import { type Database, isEmbedded, type Tables } from "../db/schema.ts";
import { appendMatchFinished } from "./finished-log/match-finished.ts";
import { parseEntry } from "./rows.ts";

/** A subquery that selects the ids of some matches. */
type MatchIds = SelectQueryBuilder<Tables, never, { id: string } | { match: string }>;

/**
 * Takes matches away from their rooms, in any process. Those rooms can then commit nothing, and soon close. Their clients
 * join again, and find the match as the database has it.
 */
export async function detachMatches(transaction: Database, ids: MatchIds): Promise<void> {
  // No new room may read a match until the transaction ends. The order is that of commits, so the two cannot deadlock.
  if (!isEmbedded(transaction))
    await transaction
      .selectFrom("matches")
      .select("id")
      .where("id", "in", ids)
      .orderBy("id")
      .forNoKeyUpdate()
      .execute();
  await transaction
    .updateTable("matches")
    .set({ room: null })
    .where("id", "in", ids)
    .where("room", "is not", null)
    .execute();
}

/** Ends those of these matches that are under way, with no result for anyone, and returns their ids. It needs no room. */
export async function stopMatches(transaction: Database, ids: MatchIds): Promise<string[]> {
  await detachMatches(transaction, ids);
  const stopped = await transaction
    .updateTable("matches")
    .set({ status: "over", wake_at: null, touched: Date.now() })
    .where("id", "in", ids)
    .where("status", "=", "playing")
    .returning("id")
    .execute();
  const matches = stopped.map(({ id }) => id);
  if (matches.length === 0) return [];
  const lastEntries = await transaction
    .selectFrom("matches")
    .innerJoin("entries", (join) =>
      join.onRef("entries.match", "=", "matches.id").on("entries.sequence", "=", ({ selectFrom }) =>
        selectFrom("entries as own")
          .select(({ fn }) => fn.max("own.sequence").as("last"))
          .whereRef("own.match", "=", "matches.id"),
      ),
    )
    .select(["match", "sequence", freeText(transaction, "entry")])
    .where("id", "in", matches)
    .execute();
  const stops = matches.map((match) => {
    const row = lastEntries.find((last) => last.match === match);
    const last = row && parseEntry(row, row.sequence);
    const entry: Entry = { at: last?.ok ? last.value.at : 0, seat: 0, act: "stop" };
    return { match, sequence: (row?.sequence ?? -1) + 1, entry: JSON.stringify(entry), ticket: 0, waiting: 0 };
  });
  await transaction.insertInto("entries").values(stops).execute();
  await transaction.updateTable("match_players").set({ result: "none" }).where("match", "in", matches).execute();
  await appendMatchFinished(transaction, matches);
  return matches;
}
