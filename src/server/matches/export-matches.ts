// Writes out a player's matches, for the download of their data.

import { setImmediate } from "node:timers/promises";
import type { Database } from "../db/schema.ts";
import { DamagedMatchError, DamagedMatches } from "./damage.ts";
import { MatchStore } from "./match-store.ts";
import { isRevealed, recordOf, recordPlayersOf, type StoredMatch } from "./metadata.ts";

/** A match under way has secrets, so it shows only the player's own entries, without their stamps. Only the player's own chat lines are theirs. */
function describe(stored: StoredMatch, seat: number): object {
  const { game, options, date, status, moveSeconds, days, seats, chat } = stored.metadata;
  const record = recordOf(stored);
  return {
    game,
    options,
    date,
    status,
    moveSeconds,
    days,
    players: recordPlayersOf(seats),
    chat: chat.filter((line) => line.seat === seat).map(({ text }) => text),
    ...(isRevealed(stored.metadata)
      ? { record }
      : { ownEntries: record.entries.flatMap((entry) => (entry.seat === seat ? { ...entry, stamp: undefined } : [])) }),
  };
}

export async function exportMatches(db: Database, player: string): Promise<object> {
  const ignore = (): void => {};
  const store = new MatchStore(db, new DamagedMatches(ignore), ignore);
  const seats = await db
    .selectFrom("match_players")
    .select(["match", "seat", "result", "placing", "score", "rated"])
    .where("player", "=", player)
    .orderBy("match")
    .execute();
  const matches = [];
  for (const { match: id, rated, ...seat } of seats) {
    // The embedded database never yields to the event loop by itself.
    await setImmediate();
    const stored = await store
      .read(id)
      .catch((error) => (error instanceof DamagedMatchError ? undefined : Promise.reject(error)));
    matches.push({ id, ...seat, rated: rated === 1, ...(stored ? describe(stored, seat.seat) : { damaged: true }) });
  }
  return { matches };
}
