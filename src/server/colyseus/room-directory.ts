// Starts Colyseus, which finds or opens the room of a match: in this process or, with Redis, in any process of a cluster.

import type { Server } from "node:http";
import { format } from "node:util";
import { Server as Colyseus, matchMaker, type Room } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import type { Refusal } from "../../kernel/game.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { MAX_MESSAGE_BYTES } from "../../protocol/limits.ts";
import type { Reservation } from "../../protocol/responses.ts";
import type { JoinOptions } from "../matches/room/room-client.ts";
import { withTimeout } from "../timeout.ts";
import { watchSocket } from "./heartbeat.ts";
import { ROOM_NAME } from "./room-adapter.ts";

const REDIS_MS = 4000;
const RESERVE_MS = 10_000;
/** The refusals of a room that cannot open. Colyseus passes one on as the message of an error. */
const ROOM_REFUSALS: readonly Refusal["code"][] = [
  "unreachable",
  "damaged-online-match",
  "database-down",
  "newer-release",
  "no-such-online-match",
  "round-paused",
  "server-fault",
];

export interface RoomDirectory {
  reserve(options: JoinOptions): Promise<Result<Reservation, Refusal>>;
  ping(): Promise<unknown>;
  stop(): Promise<void>;
}

async function connectRedis(url: string, log: Logger): Promise<Parameters<typeof matchMaker.setup>> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  const address = new URL(url);
  // Commands wait for Redis to come back, since the driver would keep a failed answer for ever. Callers set their own timeout.
  address.searchParams.set("maxRetriesPerRequest", "");
  const presence = new RedisPresence(address.href);
  const driver = new RedisDriver(address.href);
  let lastError: Error | undefined;
  let started = false;
  // Neither object exposes its connections, whose errors ioredis would print as plain text.
  for (const connection of [...Object.values(presence), ...Object.values(driver)]) {
    connection?.on?.("error", (error: Error) => {
      if (started && error.message !== lastError?.message) log.warn({ err: error }, "Redis is unreachable");
      lastError = error;
    });
  }
  await withTimeout(REDIS_MS, presence.exists("ready")).catch((error) => Promise.reject(lastError ?? error));
  started = true;
  return [presence, driver];
}

/** Colyseus's transport, with our heartbeat in place of its own. */
class WatchedTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super({ ...options, pingInterval: 0 });
    this.wss.on("connection", watchSocket);
  }
}

interface DirectorySetup {
  readonly server: Server;
  readonly room: new () => Room;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly log: Logger;
}

export async function startRoomDirectory({
  server,
  room,
  redis,
  publicAddress,
  log,
}: DirectorySetup): Promise<RoomDirectory> {
  const [presence, driver] = redis ? await connectRedis(redis, log) : [];
  // Colyseus reports each late or refused socket as an error.
  const logAsDebug = (...parts: unknown[]): void => log.debug(format(...parts));
  const colyseus = new Colyseus({
    transport: new WatchedTransport({ server, maxPayload: MAX_MESSAGE_BYTES }),
    presence,
    driver,
    publicAddress,
    // A room opens where it is first asked for, so the load follows the balancer's.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    logger: { debug: logAsDebug, error: logAsDebug, info: logAsDebug, trace: logAsDebug, warn: logAsDebug },
    gracefullyShutdown: false,
  });
  // Colyseus's own HTTP routes are removed, because they have no rate limit.
  server.removeAllListeners("request");
  colyseus.define(ROOM_NAME, room).filterBy(["match"]);
  await matchMaker.accept();
  return {
    async reserve(options) {
      try {
        const {
          sessionId,
          room: { name, roomId, processId, publicAddress },
        } = await withTimeout(RESERVE_MS, matchMaker.joinOrCreate(ROOM_NAME, options));
        return ok({ sessionId, room: { name, roomId, processId, publicAddress } });
      } catch (error) {
        const code = ROOM_REFUSALS.find((known) => error instanceof Error && error.message === known);
        if (code) return fail({ code });
        log.warn({ err: error, match: options.match }, "No room could be reserved");
        return fail({ code: "unreachable" });
      }
    },
    ping: () => withTimeout(REDIS_MS, matchMaker.presence.exists("ready")),
    async stop() {
      await withTimeout(REDIS_MS, matchMaker.gracefullyShutdown()).catch(() => undefined);
    },
  };
}

/** How many sockets this process has open. */
export function connectionCount(): number {
  return matchMaker.stats.local.ccu;
}
