// Lets all the requests about one event share their queries: its snapshots, the wait for its next change, and the notes
// of who is present. Changes are found by polling `events.version`, so those of other processes need no channel.

import { setTimeout } from "node:timers/promises";
import type { ServerContext } from "../feature.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { markSeen } from "./entrants.ts";
import { findEvent } from "./queries.ts";
import { type EventSnapshot, readSnapshot } from "./snapshot.ts";

const SNAPSHOT_SPACING_MS = 100;
const VERSION_POLL_MS = 50;
const SEEN_SPACING_MS = 1000;
/** How old a snapshot may be for someone who follows the event. It can lag only in the scores of a race. */
const RECENT_MS = 1000;
/** A watcher is dropped after this long, so that none outlives its event. The next request makes another. */
const LIFETIME_MS = 60_000;

type WatcherContext = Pick<ServerContext, "db" | "signal" | "reportError">;

export class EventWatcher {
  /** Returns a snapshot that was read after this call, or undefined if there is no such event. */
  readonly fresh: () => Promise<EventSnapshot | undefined>;
  readonly #signal: AbortSignal;
  readonly #readVersion: () => Promise<number | undefined>;
  readonly #storeSeen: () => Promise<unknown>;
  readonly #seen = new Set<number>();
  #latest: { readonly snapshot: EventSnapshot | undefined; readonly time: number } | undefined;

  constructor({ db, signal, reportError }: WatcherContext, id: string) {
    this.#signal = signal;
    this.fresh = oneAtATime(async () => {
      this.#latest = { snapshot: await readSnapshot(db, id), time: performance.now() };
      return this.#latest.snapshot;
    }, SNAPSHOT_SPACING_MS);
    this.#readVersion = oneAtATime(async () => {
      const query = db.selectFrom("events").select("version").where("id", "=", id);
      return signal.aborted ? undefined : (await query.executeTakeFirst())?.version;
    }, VERSION_POLL_MS);
    this.#storeSeen = oneAtATime(async () => {
      const numbers = [...this.#seen];
      this.#seen.clear();
      if (numbers.length > 0 && !signal.aborted) await markSeen(db, id, numbers).catch(reportError);
    }, SEEN_SPACING_MS);
  }

  /** Returns a recent snapshot of at least this version. */
  async recent(version: number): Promise<EventSnapshot | undefined> {
    const { snapshot, time = 0 } = this.#latest ?? {};
    return snapshot && snapshot.event.version >= version && performance.now() - time < RECENT_MS
      ? snapshot
      : this.fresh();
  }

  /** Returns the first snapshot that `hasChanged`, or after `waitMs` a recent one. */
  async waitFor(
    first: EventSnapshot,
    hasChanged: (snapshot: EventSnapshot) => boolean,
    waitMs: number,
  ): Promise<EventSnapshot | undefined> {
    const deadline = performance.now() + waitMs;
    let snapshot: EventSnapshot | undefined = first;
    while (snapshot && !hasChanged(snapshot)) {
      let version: number | undefined = snapshot.event.version;
      while (version === snapshot.event.version && performance.now() < deadline) version = await this.#readVersion();
      if (this.#signal.aborted) return snapshot;
      snapshot = await this.recent(version ?? Number.POSITIVE_INFINITY);
      if (performance.now() >= deadline) break;
    }
    return snapshot;
  }

  /** Notes, within a second, that this entrant is present. */
  noteSeen(number: number): void {
    this.#seen.add(number);
    void this.#storeSeen();
  }
}

/** Returns the function that finds or creates an event's watcher. There is none for an id that is no event's. */
export function createWatchers(context: WatcherContext): (id: string) => Promise<EventWatcher | undefined> {
  const watchers = new Map<string, EventWatcher>();
  return async (id) => {
    if (!watchers.has(id) && (await findEvent(context.db, id)) && !watchers.has(id)) {
      watchers.set(id, new EventWatcher(context, id));
      void setTimeout(LIFETIME_MS, undefined, { ref: false }).then(() => watchers.delete(id));
    }
    return watchers.get(id);
  };
}
