// Group commit: the commits of all rooms share transactions, because a transaction costs far more than a move.

import { setImmediate, setTimeout } from "node:timers/promises";
import { DatabaseDownError } from "../db/errors.ts";
import type { Database } from "../db/schema.ts";
import type { CommitHealth } from "./commit-health.ts";
import { type Commit, writeCommits } from "./write-commits.ts";

/** The time from the start of one transaction to the next, which grows with the commits that the first one held. */
const GROUP_MS = { min: 6, perCommit: 1, max: 16 };

/**
 * `taken-over`: another room has opened the match, and nothing was stored. `failed`: the database is down, and the commit
 * may or may not have been stored.
 */
export type CommitResult = "stored" | "taken-over" | "failed";

interface QueuedCommit {
  readonly commit: Commit;
  resolve(result: CommitResult): void;
  reject(error: unknown): void;
}

/**
 * Returns the function that commits. Commits that arrive while one transaction is on its way to the disk all go in the
 * next. The function rejects when the commit itself is wrong.
 */
export function groupCommits(
  db: Database,
  health: CommitHealth,
  onDatabaseDown: (error: unknown) => void,
): (commit: Commit) => Promise<CommitResult> {
  const queue: QueuedCommit[] = [];
  let writing = false;
  let nextStart = Number.NEGATIVE_INFINITY;

  async function write(group: readonly QueuedCommit[]): Promise<void> {
    const commits = group.map(({ commit }) => commit);
    try {
      const stored = await health.watch(db.transaction().execute((transaction) => writeCommits(transaction, commits)));
      for (const { commit, resolve } of group) resolve(stored.has(commit) ? "stored" : "taken-over");
    } catch (error) {
      if (error instanceof DatabaseDownError) {
        onDatabaseDown(error);
        for (const { resolve } of group) resolve("failed");
      } else if (group.length > 1) {
        // One wrong commit must not fail the others of its group, so each is tried again alone.
        for (const alone of group) await write([alone]);
      } else group[0]?.reject(error);
    }
  }

  async function drain(): Promise<void> {
    writing = true;
    while (queue.length > 0) {
      const waitMs = nextStart - performance.now();
      await (waitMs > 0 ? setTimeout(waitMs) : setImmediate());
      nextStart = performance.now() + Math.min(GROUP_MS.max, Math.max(GROUP_MS.min, GROUP_MS.perCommit * queue.length));
      await write(queue.splice(0));
    }
    writing = false;
  }

  return (commit) =>
    new Promise((resolve, reject) => {
      queue.push({ commit, resolve, reject });
      if (!writing) void drain();
    });
}
