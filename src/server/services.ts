// Builds the objects that the server's rooms and routes share: the store, event delivery, the worker and match creation.

import type { Logger } from "pino";
import { fail } from "../kernel/result.ts";
import type { FoundByCode } from "../protocol/responses.ts";
import type { Database } from "./db/schema.ts";
import { createErrorReporter } from "./error-reporter.ts";
import { createFileReader } from "./events/files.ts";
import type { ServerContext } from "./feature.ts";
import { features } from "./features.ts";
import { createRateLimit } from "./http/rate-limit.ts";
import { type CreateMatch, createMatch } from "./lobby/create-match.ts";
import { startOrRematch } from "./lobby/start-or-rematch.ts";
import { DamagedMatches } from "./matches/damage.ts";
import { eventDelivery } from "./matches/finished-log/delivery.ts";
import { MatchStore } from "./matches/match-store.ts";
import { withRecentDeals } from "./matches/replay.ts";
import type { RoomServices } from "./matches/room/match-room.ts";
import type { Metrics } from "./metrics.ts";
import { playerData } from "./player-data.ts";
import { createWorkerThread } from "./worker/worker-thread.ts";

interface ServicesSetup {
  readonly db: Database;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly rateLimit: number | undefined;
  readonly patienceMs: number;
  /** Aborted when the server stops. */
  readonly signal: AbortSignal;
}

interface Services extends Omit<ServerContext, "info" | "reserve" | "checkRooms" | "pushContact"> {
  readonly roomServices: RoomServices;
}

export function createServices({ db, log, metrics, rateLimit, patienceMs, signal }: ServicesSetup): Services {
  const reportError = createErrorReporter(log);
  const damage = new DamagedMatches((match, reason) => log.error({ match, reason }, "A stored match is damaged"));
  const matches = new MatchStore(db, damage, reportError);
  const newMatches = createRateLimit("too-many-matches", rateLimit);

  const deliverEvents = eventDelivery({
    db,
    damage,
    signal,
    readers: features.flatMap(({ matchFinishedReader }) => matchFinishedReader ?? []),
    onError: (error, reader) =>
      log.error({ err: error, reader }, "A reader of finished matches failed, and will retry"),
  });

  const createCountedMatch: CreateMatch = async (request, address) => {
    const limited = await newMatches.count(address);
    if (limited) return fail(limited);
    const invitation = await createMatch(matches, request).catch((error) => fail(reportError(error)));
    if (invitation.ok) metrics.matches.inc({ game: request.game });
    return invitation;
  };

  const commitAndNotify: MatchStore["commit"] = async (commit) => {
    const stopTimer = metrics.commitSeconds.startTimer();
    const result = await matches.commit(commit);
    stopTimer();
    if (result === "stored") metrics.entries.inc(commit.entries.length);
    // Delivery is deferred, so that the room answers the last move first.
    if (result === "stored" && commit.results) setImmediate(() => deliverEvents());
    return result;
  };

  // Slow jobs get a thread of their own, so that no bot waits for one.
  const runInWorker = createWorkerThread({ isBackground: true }).run;
  const dealInWorker = withRecentDeals((record) => runInWorker((worker) => worker.deal(record)));

  return {
    db,
    log,
    signal,
    playerData,
    matches,
    rateLimit,
    deliverEvents,
    reportError,
    wrongCodes: createRateLimit("too-many-wrong-codes", rateLimit),
    createMatch: createCountedMatch,
    newMatches,
    async findByCode(code) {
      let found: FoundByCode | undefined = await matches.find("code", code);
      for (const feature of features) found ??= await feature.findByCode?.(db, code);
      return found;
    },
    runInWorker,
    roomServices: {
      store: { takeOver: (id, room) => matches.takeOver(id, room), commit: commitAndNotify, damage },
      patienceMs,
      filesOf: createFileReader(db),
      dealInWorker,
      botsFor: createWorkerThread().botsFor,
      startOrRematch: (state) => startOrRematch(state, createCountedMatch, dealInWorker),
      onError: reportError,
    },
  };
}
