import { once } from "node:events";
import { createServer } from "node:http";
import { matchMaker } from "@colyseus/core";
import { getRequestListener } from "@hono/node-server";
import pino, { type Logger } from "pino";
import { fail } from "../kernel/result.ts";
import { botThread } from "./bots.ts";
import { failureReporter, type ReportFailure } from "./failures.ts";
import { found } from "./founding.ts";
import { startMatchmaking } from "./matchmaking.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { networkAddress } from "./network.ts";
import type { Services } from "./room/host.ts";
import { type OpenRooms, roomClass } from "./room/room.ts";
import { ROUTED, routes } from "./routes.ts";
import { setSafetyHeaders, siteListener } from "./site.ts";
import { openDatabase } from "./store/database.ts";
import { Store } from "./store/store.ts";
import { throttle } from "./throttle.ts";
import { startUpkeep } from "./upkeep.ts";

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
): Promise<{ store: Store; close(): Promise<void> }> {
  const unlock = url ? undefined : (await import("./store/folder-lock.ts")).lockFolder(folder);
  const store = new Store(await openDatabase({ url, folder }), {
    onFailure: failureReporter(log),
    onDamaged: (match, reason) => log.error({ match, reason }, "A stored match is damaged"),
  });
  return { store, close: () => store.close().finally(unlock) };
}

function servicesOf(store: Store, settings: Settings, metrics: Metrics, reportFailure: ReportFailure): Services {
  const newMatches = throttle("too-many-matches", settings.rateLimit);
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
    async found(wish, address) {
      const refusal = await newMatches.count(address);
      const invitation = refusal
        ? fail(refusal)
        : await found(store, wish).catch((error) => fail(reportFailure(error)));
      if (invitation.ok) metrics.matches.inc({ game: wish.game });
      return invitation;
    },
    onFault: reportFailure,
  };
}

export async function startServer(settings: Settings): Promise<Running> {
  const log = pino({ level: settings.logLevel }, pino.destination({ dest: 2, sync: true }));
  const reportFailure = failureReporter(log);
  const cannot = (part: CannotStart["part"]) => (cause: unknown) => Promise.reject(new CannotStart(part, cause));

  const { store, close: closeStore } = await openStore(settings, log).catch(cannot("database"));
  const rooms: OpenRooms = new Map();
  const metrics = createMetrics(() => ({ rooms: rooms.size, connections: matchMaker.stats.local.ccu }));
  const services = servicesOf(store, settings, metrics, reportFailure);
  const server = createServer();
  const matchmaking = await startMatchmaking({
    ...settings,
    server,
    room: roomClass(services, rooms, metrics, reportFailure),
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
    dailyTries: throttle("too-many-tries", settings.rateLimit),
    wrongCodes: throttle("too-many-wrong-codes", settings.rateLimit),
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
    reportFailure,
  });
  const [serveApi, serveSite] = [getRequestListener(api.fetch), siteListener(settings.site)];
  server.on("request", (request, response) => {
    setSafetyHeaders(response, settings.publicAddress !== undefined);
    void (ROUTED.test(request.url ?? "") ? serveApi : serveSite)(request, response);
  });
  await once(server.listen(settings.port, settings.host), "listening").catch(cannot("port"));
  // Colyseus leaves many a promise unwatched. One match's fault must not end the others.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A promise failed unwatched"));
  const stopUpkeep = startUpkeep(store, rooms, settings.keepDays, reportFailure);
  log.info({ port: portOf() }, "Started");

  return {
    port: portOf(),
    networkUrl: networkAddress(settings.host, portOf()),
    async stop() {
      server.close();
      stopUpkeep();
      await Promise.all(
        [...rooms.values()].map(({ host }) => host.keepClock().then(() => host.close({ code: "unreachable" }))),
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
