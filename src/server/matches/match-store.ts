// Creates, finds, reads and commits online matches in the database.

import type { Invitation } from "../../protocol/responses.ts";
import { flagOf, freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { yieldInOrder } from "../yield-in-order.ts";
import { CommitHealth } from "./commit-health.ts";
import type { DamagedMatches } from "./damage.ts";
import { type CommitResult, groupCommits } from "./group-commit.ts";
import { groupTakeOvers } from "./group-take-over.ts";
import type { MatchMetadata, StoredMatch } from "./metadata.ts";
import { parseEntry, parseSettings, readDueDates, readSeats, settingsColumns } from "./rows.ts";
import { type Commit, readOwners } from "./write-commits.ts";
import { insertSeats } from "./write-seats.ts";

/**
 * All methods but `commit` reject with `DatabaseDownError` while the database is down. Asking for a damaged match
 * rejects with `DamagedMatchError`.
 */
export class MatchStore {
  readonly #db: Database;
  readonly #health: CommitHealth;
  readonly #setOwner: (match: string, room: string) => Promise<void>;
  readonly damage: DamagedMatches;
  readonly commit: (commit: Commit) => Promise<CommitResult>;

  constructor(db: Database, damage: DamagedMatches, onDatabaseDown: (error: unknown) => void) {
    this.#db = db;
    this.#health = new CommitHealth(db);
    this.#setOwner = groupTakeOvers(db);
    this.damage = damage;
    this.commit = groupCommits(db, this.#health, onDatabaseDown);
  }

  /** Stores a new match. Returns false when its code is taken, or when another match waits under its `quickKey`. */
  add(metadata: MatchMetadata, quickKey?: string): Promise<boolean> {
    const { id, code, status, game, rules, options, seed, date, moveSeconds, days, quick, ranked, seats } = metadata;
    return this.#db.transaction().execute(async (db) => {
      const added = await db
        .insertInto("matches")
        .values({
          id,
          code,
          status,
          game,
          rules,
          seed,
          date,
          options: JSON.stringify(options),
          seat_count: seats.length,
          move_seconds: moveSeconds,
          move_days: days,
          quick: flagOf(quick),
          quick_key: quickKey,
          ranked: flagOf(ranked),
          first_waiting: 0,
          clock: 0,
          touched: Date.now(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (added) await insertSeats(db, id, seats);
      return added !== undefined;
    });
  }

  async find(by: "id" | "code" | "quick_key", value: string): Promise<Invitation | undefined> {
    const db = this.#db;
    const row = await db.selectFrom("matches").select(settingsColumns(db)).where(by, "=", value).executeTakeFirst();
    if (!row) return undefined;
    const settings = parseSettings(row);
    if (by === "quick_key" && !(this.damage.orSkip(row.id, settings) && !this.damage.isUnopenable(row.id))) {
      // A damaged match would otherwise be the only one offered to strangers who want these options.
      await db.updateTable("matches").set({ quick_key: null }).where("id", "=", row.id).execute();
      return undefined;
    }
    const { id, game, code } = this.damage.orThrow(row.id, settings);
    return { id, game, code };
  }

  async read(id: string): Promise<StoredMatch | undefined> {
    const db = this.#db;
    const { damage } = this;
    const row = await db
      .selectFrom("matches")
      .select([...settingsColumns(db), "seat_count", "clock"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const settings = damage.orThrow(id, parseSettings(row));
    const seats = damage.orThrow(id, (await readSeats(db, [id]))(row));
    const chat = await db
      .selectFrom("chat_lines")
      .select(["seat", freeText(db, "text")])
      .where("match", "=", id)
      .orderBy("sequence")
      .execute();
    const entries = await db
      .selectFrom("entries")
      .select(["sequence", freeText(db, "entry"), "ticket"])
      .where("match", "=", id)
      .orderBy("sequence")
      .execute();
    return {
      metadata: { ...settings, seats, chat },
      clock: row.clock,
      dueDates: settings.days ? await readDueDates(db, id) : undefined,
      entries: entries.map((one, index) => ({ entry: damage.orThrow(id, parseEntry(one, index)), ticket: one.ticket })),
    };
  }

  /** Whether the match is in a race that has not ended, and is not this player's. */
  async isSealedFrom(id: string, player: string): Promise<boolean> {
    const seats = await this.#db
      .selectFrom("matches")
      .innerJoin("match_players", "match_players.match", "matches.id")
      .select("player")
      .where("id", "=", id)
      .where("sealed", "=", 1)
      .execute();
    return seats.some((seat) => seat.player !== player);
  }

  /** Makes this room the owner of the match, so that no other can commit to it, and then reads the match. */
  async takeOver(id: string, room: string): Promise<StoredMatch | undefined> {
    this.damage.forget(id);
    await this.#setOwner(id, room);
    await yieldInOrder();
    return this.read(id);
  }

  /** Returns the id of the room that owns each of these matches. */
  ownersOf(ids: readonly string[]): Promise<ReadonlyMap<string, string | null>> {
    return readOwners(this.#db, ids);
  }

  /** Rejects while moves cannot be committed. */
  checkHealth(): Promise<void> {
    return this.#health.check();
  }
}
