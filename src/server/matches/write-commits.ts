// The SQL that stores what rooms have done. It runs inside the transaction of a group of commits.

import { sql } from "kysely";
import type { Seat } from "../../kernel/game.ts";
import type { Entry } from "../../kernel/record.ts";
import type { RaceScore } from "../../kernel/round.ts";
import type { ChatLine } from "../../protocol/messages.ts";
import { flagOf, inChunks } from "../db/columns.ts";
import { type Database, isEmbedded } from "../db/schema.ts";
import { appendMatchFinished } from "./finished-log/match-finished.ts";
import type { MatchSettings, Occupant } from "./metadata.ts";
import { type SeatResult, writeResults } from "./results.ts";
import { occupantColumns, updateSeat } from "./write-seats.ts";

/** The dates on which something is due in a match that may have no room then. An undefined date is cleared. */
export interface MatchDates {
  readonly wakeAt: number | undefined;
  /** Only the seats whose dates have changed, or who have left or come back. */
  readonly seats: readonly {
    readonly seat: Seat;
    readonly dueDate?: number;
    readonly notifyAt?: number;
    readonly droppedOut: boolean;
  }[];
}

/** What one room has to store, all or nothing. A part that has not changed is left out. */
export interface Commit {
  readonly match: string;
  /** The id of the room. The commit is dropped if another room has opened the match since. */
  readonly room: string;
  readonly entries: readonly { readonly sequence: number; readonly entry: Entry; readonly ticket: number }[];
  /** The seats that are awaited after these entries. */
  readonly waitingFor: readonly Seat[];
  readonly clock?: number;
  readonly raceScore?: RaceScore;
  readonly settings?: Pick<MatchSettings, "status" | "date" | "ranked" | "rematch">;
  /** The seats that have changed hands. */
  readonly seats?: readonly { readonly seat: Seat; readonly occupant: Occupant }[];
  readonly dates?: MatchDates;
  readonly chat?: readonly ChatLine[];
  /** Set in the commit that ends the match, which also writes its `match-finished` event. */
  readonly results?: readonly SeatResult[];
}

const bitmaskOf = (seats: readonly Seat[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0);

async function writeChat(db: Database, match: string, chat: readonly ChatLine[]): Promise<void> {
  await db.deleteFrom("chat_lines").where("match", "=", match).execute();
  const rows = chat.map((line, sequence) => ({ match, sequence, ...line }));
  if (rows.length > 0) await db.insertInto("chat_lines").values(rows).execute();
}

/** Writes all the clocks in one statement, since every running clock is saved at the same moment. */
async function writeClocks(db: Database, commits: readonly Commit[]): Promise<void> {
  const rows = commits.map(({ match, clock }) => sql`(${match}, cast(${clock} as double precision))`);
  await sql`with clocks (id, clock) as (values ${sql.join(rows)})
    update matches set clock = clocks.clock from clocks where matches.id = clocks.id`.execute(db);
}

async function writeRaceScores(db: Database, commits: readonly Commit[]): Promise<void> {
  const rows = commits.map(
    ({ match, raceScore }) =>
      sql`(${match}, cast(${raceScore?.score} as integer), cast(${raceScore?.cost} as integer))`,
  );
  await sql`with scores (id, score, cost) as (values ${sql.join(rows)})
    update matches set race_score = scores.score, race_cost = scores.cost from scores where matches.id = scores.id`.execute(
    db,
  );
}

/** Writes all but the entries, the clock and the race score. An ordinary move has nothing here, and so costs one row. */
async function writeMetadata(
  db: Database,
  { match, waitingFor, settings, seats, chat, dates, results }: Commit,
): Promise<void> {
  if (!settings && !seats && !chat && !dates) return;
  const columns = settings && {
    ...settings,
    ranked: flagOf(settings.ranked),
    rematch: settings.rematch ?? null,
    ...(settings.status !== "lobby" && { quick_key: null }),
    // Read only while the match has no entry, so a later value does no harm.
    first_waiting: bitmaskOf(waitingFor),
  };
  await db
    .updateTable("matches")
    .set({ ...columns, ...(dates && { wake_at: dates.wakeAt ?? null }), touched: Date.now() })
    .where("id", "=", match)
    .execute();
  for (const { seat, occupant } of seats ?? []) await updateSeat(db, match, seat, await occupantColumns(db, occupant));
  for (const { seat, dueDate = null, notifyAt = null, droppedOut } of dates?.seats ?? [])
    await updateSeat(db, match, seat, { due_date: dueDate, notify_at: notifyAt, gave_up: flagOf(droppedOut) });
  if (chat) await writeChat(db, match, chat);
  if (!results) return;
  await writeResults(db, match, results);
  await appendMatchFinished(db, [match]);
}

/** Returns the room that owns each of these matches. With `lock`, none can be taken over until the transaction ends. */
export async function readOwners(
  db: Database,
  matches: readonly string[],
  { lock = false } = {},
): Promise<Map<string, string | null>> {
  const owners = new Map<string, string | null>();
  for (const ids of inChunks(matches)) {
    const query = db.selectFrom("matches").select(["id", "room"]).where("id", "in", ids);
    const rows = await (lock && !isEmbedded(db) ? query.orderBy("id").forNoKeyUpdate() : query).execute();
    for (const { id, room } of rows) owners.set(id, room);
  }
  return owners;
}

/** Writes the commits whose room still owns its match, and returns those. */
export async function writeCommits(db: Database, commits: readonly Commit[]): Promise<Set<Commit>> {
  const owners = await readOwners(
    db,
    commits.map(({ match }) => match),
    { lock: true },
  );
  const owned = commits.filter(({ match, room }) => owners.get(match) === room);
  const entries = owned.flatMap(({ match, entries, waitingFor }) =>
    entries.map((row) => ({ ...row, match, entry: JSON.stringify(row.entry), waiting: bitmaskOf(waitingFor) })),
  );
  for (const rows of inChunks(entries)) await db.insertInto("entries").values(rows).execute();
  for (const clocks of inChunks(owned.filter(({ clock }) => clock !== undefined))) await writeClocks(db, clocks);
  for (const scores of inChunks(owned.filter(({ raceScore }) => raceScore))) await writeRaceScores(db, scores);
  for (const commit of owned) await writeMetadata(db, commit);
  return new Set(owned);
}
