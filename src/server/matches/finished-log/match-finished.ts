// The `match-finished` event. It is written in the transaction of a match's last move, to a numbered log that features
// read. This is how leaderboards and the like learn of a result, while matches know none of them.

import type { BotLevel } from "../../../kernel/bot.ts";
import type { Database } from "../../db/schema.ts";
import type { DamagedMatches } from "../damage.ts";
import type { MatchSettings } from "../metadata.ts";
import type { SeatResult } from "../results.ts";
import { parseSettings, settingsColumns } from "../rows.ts";

export interface FinishedSeat extends SeatResult {
  /** The ids of the player and of the name that they used. Undefined for a bot, built in or not, and for someone who was erased. */
  readonly person?: { readonly player: string; readonly nameId: string };
  readonly bot?: BotLevel;
}

export interface MatchFinished extends Pick<MatchSettings, "game" | "options" | "days" | "ranked" | "quick" | "event"> {
  readonly match: string;
  /** It was between two opponents, who both agreed that it counts for the ratings. */
  readonly rated: boolean;
  /** When the match ended. */
  readonly time: number;
  readonly seats: readonly FinishedSeat[];
}

export interface MatchFinishedReader {
  /** The key of this reader's place in the log. A new name starts from the oldest event, so it must never change. */
  readonly name: string;
  /**
   * Gets each event in order. What it writes through `transaction` is stored exactly once, since the same transaction
   * moves its place in the log. If it throws, nothing is stored, and it gets the same events again later.
   *
   * It must query only through `transaction`, and wait for nothing slow: the embedded database has one connection, which
   * moves need too. For an outside effect, such as a notification, it writes a row that a timer picks up.
   */
  read(event: MatchFinished, transaction: Database): Promise<void>;
}

/** Adds matches to the log. An event has no number yet, so that a commit of moves takes no lock that other processes need. */
export async function appendMatchFinished(
  transaction: Database,
  matches: readonly string[],
  time = Date.now(),
): Promise<void> {
  await transaction
    .insertInto("match_finished_events")
    .values(matches.map((match) => ({ match, time })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Numbers the events that have no number, the oldest first. The counter's row stays locked until that is committed, so
 * numbers become visible in order. With a PostgreSQL sequence, a reader could pass a number that was committed late.
 */
export async function numberNewEvents(db: Database): Promise<void> {
  const unnumbered = (db: Database): Promise<{ match: string }[]> =>
    db.selectFrom("match_finished_events").select("match").where("sequence", "is", null).orderBy("time").execute();
  if ((await unnumbered(db)).length === 0) return;
  await db.transaction().execute(async (transaction) => {
    // This update changes nothing, but it locks the row.
    let { sequence } = await transaction
      .updateTable("event_counter")
      .set((row) => ({ sequence: row.ref("sequence") }))
      .returning("sequence")
      .executeTakeFirstOrThrow();
    for (const { match } of await unnumbered(transaction))
      await transaction
        .updateTable("match_finished_events")
        .set({ sequence: ++sequence })
        .where("match", "=", match)
        .execute();
    await transaction.updateTable("event_counter").set({ sequence }).execute();
  });
}

/** Returns up to `limit` events that follow the number `after`, with the number of the last. A damaged match is skipped. */
export async function readMatchFinished(
  db: Database,
  damage: DamagedMatches,
  { after, limit }: { readonly after: number; readonly limit: number },
): Promise<{ events: MatchFinished[]; last: number }> {
  const rows = await db
    .selectFrom("match_finished_events")
    .innerJoin("matches", "matches.id", "match_finished_events.match")
    .select([...settingsColumns(db), "sequence", "time"])
    .where("sequence", ">", after)
    .orderBy("sequence")
    .limit(limit)
    .execute();
  const ids = rows.map(({ id }) => id);
  const seatRows =
    ids.length > 0
      ? await db.selectFrom("match_players").selectAll().where("match", "in", ids).orderBy("seat").execute()
      : [];
  const events = rows.flatMap((row) => {
    const settings = damage.orSkip(row.id, parseSettings(row));
    if (!settings) return [];
    const { id, game, options, days, ranked, quick, event } = settings;
    const ownRows = seatRows.filter(({ match }) => match === id);
    const rated = ownRows.length === 2 && ownRows.every((seat) => seat.rated === 1);
    const seats = ownRows.map(({ player, name_id, bot, program, result, placing, score, gave_up }) => ({
      person: player && name_id && !program ? { player, nameId: name_id } : undefined,
      bot: bot ?? undefined,
      result: result ?? "none",
      placing: placing ?? undefined,
      score: score ?? undefined,
      gaveUp: gave_up === 1,
    }));
    return { match: id, game, options, days, ranked, quick, event, rated, time: row.time, seats };
  });
  return { events, last: rows.at(-1)?.sequence ?? after };
}
