// Starts and stops the server: opens the database, joins the rooms and the features' routes to one HTTP port, and starts
// the background work.

import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import pino from "pino";
import { type OpenRooms, roomClass } from "./colyseus/room-adapter.ts";
import { connectionCount, startRoomDirectory } from "./colyseus/room-directory.ts";
import { RoomOpenings } from "./colyseus/room-openings.ts";
import { closeDatabase, openDatabase } from "./db/database.ts";
import type { Database } from "./db/schema.ts";
import type { ServerContext } from "./feature.ts";
import { features } from "./features.ts";
import { createAccessGate } from "./http/access-gate.ts";
import { API_PATHS, createApp } from "./http/app.ts";
import { networkAddress } from "./http/network-address.ts";
import { setSecurityHeaders, siteListener } from "./http/static-site.ts";
import { checkRooms, runMaintenance } from "./maintenance.ts";
import { backfillResults } from "./matches/backfill-results.ts";
import { createMetrics } from "./metrics.ts";
import { createServices } from "./services.ts";

export interface Settings {
  readonly site: string;
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly database?: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  /** Replaces the default of every rate limit. */
  readonly rateLimit?: number;
  readonly trustProxy?: boolean;
  /** Makes the server private. */
  readonly accessCode?: string;
  /** Turns Web Push on. It is a `mailto:` or `https:` address, which the push services are given. */
  readonly pushContact?: string;
  readonly keepDays?: number;
  /** How many seconds a player may be away before the others can claim the win. */
  readonly patience: number;
  readonly logLevel: string;
}

export interface RunningServer {
  readonly port: number;
  /** Where other devices reach it, if they can. */
  readonly networkUrl: string | undefined;
  /** Commits what has come in, and disconnects everyone. Rejects if the database did not close cleanly. */
  stop(): Promise<void>;
}

/** The error of a server that could not start. `part` says what failed. */
export class CannotStart extends Error {
  readonly part: "database" | "redis" | "port";

  constructor(part: CannotStart["part"], cause: unknown) {
    super(part, { cause });
    this.part = part;
  }
}

/** An embedded database is for one server only, so its folder is locked until `close`. */
async function openAndLock({
  database: url,
  data: folder,
}: Settings): Promise<{ db: Database; close(): Promise<void> }> {
  const unlock = url ? undefined : (await import("./db/folder-lock.ts")).lockFolder(folder);
  const db = await openDatabase({ url, folder });
  return { db, close: () => closeDatabase(db).finally(unlock) };
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { host, rateLimit, keepDays, accessCode, pushContact } = settings;
  const log = pino({ level: settings.logLevel }, pino.destination({ dest: 2, sync: true }));
  const cannot = (part: CannotStart["part"]) => (cause: unknown) => Promise.reject(new CannotStart(part, cause));

  const database = await openAndLock(settings).catch(cannot("database"));
  const rooms: OpenRooms = new Map();
  const openings = new RoomOpenings();
  const metrics = createMetrics(() => ({ rooms: rooms.size, connections: connectionCount() }));
  const stopping = new AbortController();
  const { signal } = stopping;
  const patienceMs = settings.patience * 1000;
  const services = createServices({ db: database.db, log, metrics, rateLimit, patienceMs, signal });
  const { matches, reportError } = services;

  const server = createServer();
  const room = roomClass(services.roomServices, rooms, openings, metrics, reportError);
  const directory = await startRoomDirectory({ ...settings, server, room, log }).catch(cannot("redis"));
  const currentPort = (): number => {
    const address = server.address();
    return typeof address === "object" && address ? address.port : settings.port;
  };

  const context: ServerContext = {
    ...services,
    pushContact,
    reserve: directory.reserve,
    checkRooms: () => checkRooms(rooms, matches),
    info: () => ({ online: true, address: networkAddress(host, currentPort()) }),
  };
  const app = createApp({
    handlers: Object.assign({}, ...features.map((feature) => feature.routes?.(context))),
    metrics,
    reportError,
    gate: accessCode ? await createAccessGate(database.db, accessCode, rateLimit).catch(cannot("database")) : undefined,
    trustProxy: settings.trustProxy === true,
    isHealthy: () =>
      Promise.all([matches.checkHealth(), directory.ping()]).then(
        () => true,
        (error) => {
          log.error({ err: error }, "The health check failed");
          return false;
        },
      ),
  });
  const [serveApi, serveSite] = [getRequestListener(app.fetch), siteListener(settings.site)];
  server.on("request", (request, response) => {
    setSecurityHeaders(response, settings.publicAddress !== undefined);
    void (API_PATHS.test(request.url ?? "") ? serveApi : serveSite)(request, response);
  });
  await once(server.listen(settings.port, host), "listening").catch(cannot("port"));

  // Colyseus leaves many promises without a handler. An error in one match must not end the others.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A promise failed unwatched"));
  const maintenance = runMaintenance(context, { keepDays, onError: reportError });
  const backfill = backfillResults({
    ...services,
    replayResults: (record) => services.runInWorker(async (worker) => await worker.replayResults(record)),
  }).catch(reportError);
  log.info({ port: currentPort() }, "Started");

  return {
    port: currentPort(),
    networkUrl: networkAddress(host, currentPort()),
    async stop() {
      server.close();
      stopping.abort();
      await openings.stop();
      await Promise.all(
        [...rooms.values()].map(({ room }) => room.saveClock().then(() => room.close({ code: "unreachable" }))),
      );
      // The background work ends after its current step, which still needs the database.
      await Promise.all([directory.stop(), backfill, maintenance, services.deliverEvents()]);
      await database.close().catch((error) => {
        log.error({ err: error }, "The database was not closed cleanly: keep any -wal file with it");
        throw error;
      });
      log.info("Stopped");
    },
  };
}
