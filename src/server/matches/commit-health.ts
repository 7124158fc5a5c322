// The database's part of the health check: whether moves are being committed.

import { sql } from "kysely";
import { randomId } from "../../kernel/record.ts";
import { DatabaseDownError } from "../db/errors.ts";
import type { Database } from "../db/schema.ts";
import { withTimeout } from "../timeout.ts";

/** A transaction that takes longer than this is taken to be stuck. */
const STUCK_MS = 4000;
/** How long a failed commit counts when no other follows it. A server that gets no traffic must still recover. */
const FAILURE_MS = 10_000;
/** Anyone can ask for the server's health, so a trial write's result is reused for this long. */
const TRIAL_MS = 1000;

/** Commits a match and a move, and their deletion: that reaches the disk, and leaves nothing to see. */
function tryWriting(db: Database): Promise<void> {
  const id = randomId();
  return db.transaction().execute(async (db) => {
    await sql`insert into matches (id, code, status, clock, touched) values (${id}, ${id}, 'lobby', 0, 0)`.execute(db);
    await db.insertInto("entries").values({ match: id, sequence: 0, entry: "", ticket: 0, waiting: 0 }).execute();
    await db.deleteFrom("matches").where("id", "=", id).execute();
  });
}

/** Judges by the latest real commit, and by a trial write. */
export class CommitHealth {
  readonly #db: Database;
  #committingSince = Number.POSITIVE_INFINITY;
  #failedAt = Number.NEGATIVE_INFINITY;
  #trial: Promise<void> | undefined;
  #trialExpiry = Number.NEGATIVE_INFINITY;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Notes how a transaction of moves ends. Only one such transaction runs at a time. */
  async watch<Value>(transaction: Promise<Value>): Promise<Value> {
    this.#committingSince = performance.now();
    try {
      const value = await transaction;
      this.#failedAt = Number.NEGATIVE_INFINITY;
      return value;
    } catch (error) {
      if (error instanceof DatabaseDownError) this.#failedAt = performance.now();
      throw error;
    } finally {
      this.#committingSince = Number.POSITIVE_INFINITY;
    }
  }

  /** Rejects while moves cannot be committed. */
  async check(): Promise<void> {
    const now = performance.now();
    if (now - this.#committingSince > STUCK_MS) throw new Error("A commit is stuck");
    if (now - this.#failedAt < FAILURE_MS) throw new Error("The latest commit failed");
    if (!this.#trial || now >= this.#trialExpiry) {
      this.#trialExpiry = Number.POSITIVE_INFINITY;
      this.#trial = tryWriting(this.#db).finally(() => {
        this.#trialExpiry = performance.now() + TRIAL_MS;
      });
    }
    await withTimeout(STUCK_MS, this.#trial);
  }
}
