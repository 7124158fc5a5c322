import { once } from "node:events";
import { createServer } from "node:http";
import { matchMaker } from "@colyseus/core";
import { getRequestListener } from "@hono/node-server";
import pino, { type Logger } from "pino";
import { fail } from "../kernel/result.ts";
import { type OpenRooms, roomClass } from "./colyseus/room-adapter.ts";
import { startMatchmaking } from "./colyseus/room-directory.ts";
import { openDatabase } from "./db/database.ts";
import { createErrorReporter, type ReportError } from "./error-reporter.ts";
import { ROUTED, routes } from "./http/app.ts";
import { networkAddress } from "./http/network-address.ts";
import { createRateLimit } from "./http/rate-limit.ts";
import { setSafetyHeaders, siteListener } from "./http/static-site.ts";
import { found } from "./lobby/create-match.ts";
import { startMaintenance } from "./maintenance.ts";
import { MatchStore } from "./matches/match-store.ts";
import type { RoomServices } from "./matches/room/match-room.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { botThread } from "./worker/worker-thread.ts";

export interface Settings {
  readonly site: string;
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly database?: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  /** Replaces the default of every limit a minute. */
  readonly rateLimit?: number;
  readonly trustProxy?: boolean;
  readonly keepDays?: number;
  /** Seconds. */
  readonly patience: number;
  readonly logLevel: string;
}

export interface Running {
  readonly port: number;
  /** Where other devices reach it, if they can. */
  readonly networkUrl: string | undefined;
  /** Commits what has come in, and sends everyone away to join again. Rejects if the database did not close cleanly. */
  stop(): Promise<void>;
}

/** Tells which part of the start failed. */
export class CannotStart extends Error {
  readonly part: "database" | "redis" | "port";

  constructor(part: CannotStart["part"], cause: unknown) {
    super(part, { cause });
    this.part = part;
  }
}

/** Opens the database. An embedded one is for one server only, so its folder is locked until `close`. */
async function openStore(
  { database: url, data: folder }: Settings,
  log: Logger,
): Promise<{ store: MatchStore; close(): Promise<void> }> {
  const unlock = url ? undefined : (await import("./db/folder-lock.ts")).lockFolder(folder);
  const store = new MatchStore(await openDatabase({ url, folder }), {
    onFailure: createErrorReporter(log),
    onDamaged: (match, reason) => log.error({ match, reason }, "A stored match is damaged"),
  });
  return { store, close: () => store.close().finally(unlock) };
}

function servicesOf(store: MatchStore, settings: Settings, metrics: Metrics, reportError: ReportError): RoomServices {
  const newMatches = createRateLimit("too-many-matches", settings.rateLimit);
  return {
    store: {
      takeOver: (id, room) => store.takeOver(id, room),
      noteDamaged: (id, reason) => store.noteDamaged(id, reason),
      async commit(commit) {
        const stopTimer = metrics.commitSeconds.startTimer();
        const committed = await store.commit(commit);
        stopTimer();
        if (committed === "stored") metrics.entries.inc(commit.entries.length);
        return committed;
      },
    },
    patienceMs: settings.patience * 1000,
    botsFor: botThread(),
    async found(request, address) {
      const refusal = await newMatches.count(address);
      const invitation = refusal
        ? fail(refusal)
        : await found(store, request).catch((error) => fail(reportError(error)));
      if (invitation.ok) metrics.matches.inc({ game: request.game });
      return invitation;
    },
    onError: reportError,
  };
}

export async function startServer(settings: Settings): Promise<Running> {
  const log = pino({ level: settings.logLevel }, pino.destination({ dest: 2, sync: true }));
  const reportError = createErrorReporter(log);
  const cannot = (part: CannotStart["part"]) => (cause: unknown) => Promise.reject(new CannotStart(part, cause));

  const { store, close: closeStore } = await openStore(settings, log).catch(cannot("database"));
  const rooms: OpenRooms = new Map();
  const metrics = createMetrics(() => ({ rooms: rooms.size, connections: matchMaker.stats.local.ccu }));
  const services = servicesOf(store, settings, metrics, reportError);
  const server = createServer();
  const matchmaking = await startMatchmaking({
    ...settings,
    server,
    room: roomClass(services, rooms, metrics, reportError),
    log,
  }).catch(cannot("redis"));
  const portOf = (): number => {
    const address = server.address();
    return typeof address === "object" && address ? address.port : settings.port;
  };
  const api = routes({
    store,
    metrics,
    found: services.found,
    reserve: matchmaking.reserve,
    dailyTries: createRateLimit("too-many-tries", settings.rateLimit),
    wrongCodes: createRateLimit("too-many-wrong-codes", settings.rateLimit),
    trustProxy: settings.trustProxy === true,
    info: () => ({ online: true, address: networkAddress(settings.host, portOf()) }),
    isHealthy: () =>
      Promise.all([store.checkHealth(), matchmaking.ping()]).then(
        () => true,
        (error) => {
          log.error({ err: error }, "The health check failed");
          return false;
        },
      ),
    reportError,
  });
  const [serveApi, serveSite] = [getRequestListener(api.fetch), siteListener(settings.site)];
  server.on("request", (request, response) => {
    setSafetyHeaders(response, settings.publicAddress !== undefined);
    void (ROUTED.test(request.url ?? "") ? serveApi : serveSite)(request, response);
  });
  await once(server.listen(settings.port, settings.host), "listening").catch(cannot("port"));
  // Colyseus leaves many a promise unwatched. One match's fault must not end the others.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A promise failed unwatched"));
  const stopMaintenance = startMaintenance(store, rooms, settings.keepDays, reportError);
  log.info({ port: portOf() }, "Started");

  return {
    port: portOf(),
    networkUrl: networkAddress(settings.host, portOf()),
    async stop() {
      server.close();
      stopMaintenance();
      await Promise.all(
        [...rooms.values()].map(({ host }) => host.saveClock().then(() => host.close({ code: "unreachable" }))),
      );
      await matchmaking.stop();
      await closeStore().catch((error) => {
        log.error({ err: error }, "The database was not closed cleanly: keep any -wal file with it");
        throw error;
      });
      log.info("Stopped");
    },
  };
}
