// The server's periodic work: checking rooms, delivering events, each feature's due work, and expiring old rows.

import { setTimeout } from "node:timers/promises";
import type { OpenRooms } from "./colyseus/room-adapter.ts";
import { expire } from "./expiry.ts";
import type { ServerContext } from "./feature.ts";
import { features } from "./features.ts";
import type { MatchStore } from "./matches/match-store.ts";

const CHECK_MS = 3000;
const EXPIRY_MS = 3_600_000;

/**
 * Saves the rooms' clocks, checks their due dates, and closes those that no longer own their match. Such a room would find
 * out at its next commit, but it may be waiting for a player who is in the new one.
 */
export async function checkRooms(rooms: OpenRooms, matches: MatchStore): Promise<void> {
  const open = [...rooms];
  const owners = await matches.ownersOf(open.map(([, { match }]) => match));
  for (const [id, { match, room }] of open) {
    if (owners.get(match) !== id) room.close();
    room.checkDueDates();
    void room.saveClock();
  }
}

interface MaintenanceSetup {
  readonly keepDays: number | undefined;
  onError(error: unknown): void;
}

/** Runs until the context's signal is aborted. The promise then settles once the work under way has ended. */
export async function runMaintenance(context: ServerContext, { keepDays, onError }: MaintenanceSetup): Promise<void> {
  const { db, deliverEvents, signal } = context;

  async function repeat(everyMs: number, work: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      // After a failure even quick work waits, so that a database that is down does not flood the log.
      const pauseMs = await work().then(
        () => everyMs,
        (error) => {
          onError(error);
          return Math.max(everyMs, CHECK_MS);
        },
      );
      await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }

  /** A match's event goes with the match, so `--keep-days` waits while a reader is behind. */
  async function expireOldRows(): Promise<void> {
    const isDelivered = await deliverEvents();
    if (!signal.aborted) await expire(db, { now: Date.now(), keepDays: isDelivered ? keepDays : undefined, signal });
  }

  await Promise.all([
    repeat(EXPIRY_MS, expireOldRows),
    repeat(CHECK_MS, context.checkRooms),
    // A process delivers its own events at once. This picks up those of a process that died, and retries a failed reader.
    repeat(CHECK_MS, () => deliverEvents()),
    ...features
      .flatMap(({ dueWork = [] }) => dueWork)
      .map(({ run, everyMs = CHECK_MS }) => repeat(everyMs, () => run(context))),
  ]);
}
