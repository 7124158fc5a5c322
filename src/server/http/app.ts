import { createHash } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { findGame } from "../../catalog/games.ts";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import { MAX_MESSAGE_BYTES, MAX_TRY_BYTES } from "../../protocol/limits.ts";
import {
  dailyTrySchema,
  joinSchema,
  mineSchema,
  newMatchSchema,
  quickMatchSchema,
  type ServerInfo,
  whichDailySchema,
} from "../../protocol/requests.ts";
import { malformed } from "../colyseus/incoming-messages.ts";
import type { JoinOptions } from "../colyseus/room-adapter.ts";
import { enterDaily, readDaily } from "../daily/attempts.ts";
import type { ReportError } from "../error-reporter.ts";
import { parseCode } from "../lobby/create-match.ts";
import { type MatchStore, recordOf } from "../matches/match-store.ts";
import { FREE_SEAT } from "../matches/metadata.ts";
import type { RoomServices } from "../matches/room/match-room.ts";
import type { Metrics } from "../metrics.ts";
import type { RateLimit } from "./rate-limit.ts";

export const ROUTED = /^\/(api\/|(healthz|metrics|server\.json)(\?|$))/;

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  "bad-origin": 403,
  "not-over": 403,
  "no-such-code": 404,
  "no-such-online-match": 404,
  "no-such-route": 404,
  "damaged-online-match": 410,
  "message-too-big": 413,
  "too-many-matches": 429,
  "too-many-tries": 429,
  "too-many-wrong-codes": 429,
  "server-fault": 500,
  "database-down": 503,
  unreachable: 503,
};

interface Backing extends Pick<RoomServices, "found"> {
  readonly store: MatchStore;
  readonly metrics: Metrics;
  readonly wrongCodes: RateLimit;
  readonly dailyTries: RateLimit;
  readonly trustProxy: boolean;
  info(): ServerInfo;
  reserve(pass: JoinOptions): Promise<Result<object, Refusal>>;
  /** Whether moves are being committed, and rooms can be opened. */
  isHealthy(): Promise<boolean>;
  readonly reportError: ReportError;
}

type Call = Context<{ Bindings: HttpBindings }>;

class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

const granted = <Value>(result: Result<Value, Refusal>): Value => (result.ok ? result.value : refuse(result.error));
const playerOf = (token: string): string => createHash("sha256").update(token).digest("hex");

const atMost = (maxSize: number): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: () => refuse({ code: "message-too-big" }) });

function parsed<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const result = v.safeParse(schema, given, { abortEarly: true });
  return result.success ? result.output : refuse(malformed(result.issues));
}

async function bodyOf<Body>(call: Call, schema: v.GenericSchema<unknown, Body>): Promise<Body> {
  return parsed(schema, await call.req.json().catch(() => refuse(malformed())));
}

/** Everything that is not a file of the site. */
export function routes(backing: Backing): Hono<{ Bindings: HttpBindings }> {
  const { store, metrics, wrongCodes, trustProxy } = backing;
  /** A proxy adds its own word last; what comes before is the caller's. */
  const forwarded = (call: Call, name: string): string | undefined =>
    trustProxy ? call.req.header(name)?.split(",").at(-1)?.trim() : undefined;
  const addressOf = (call: Call): string =>
    forwarded(call, "x-forwarded-for") ?? call.env.incoming.socket.remoteAddress ?? "";

  /** Guessing an id is guessing too. */
  async function lookUp<Found>(
    call: Call,
    key: string,
    missing: Refusal,
    find: (key: string) => Promise<Found | undefined>,
  ): Promise<Found> {
    const isCode = missing.code === "no-such-code";
    // One classmate's guesses must not lock the others out of their matches, and an id is too long to guess.
    const spent = isCode && (await wrongCodes.check(addressOf(call)));
    if (spent) refuse(spent);
    const found = /^\w{1,64}$/.test(key) ? await find(key) : undefined;
    return found ?? refuse((await wrongCodes.count(addressOf(call))) ?? missing);
  }
  const noMatch = { code: "no-such-online-match" };

  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (call, next) => {
      call.header("Cache-Control", "no-store");
      const origin = call.req.header("origin");
      const host = forwarded(call, "x-forwarded-host") ?? call.req.header("host");
      if (origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host))
        refuse({ code: "bad-origin" });
      await next();
    })
    .post("/api/daily", atMost(MAX_TRY_BYTES), async (call) => {
      const tried = await bodyOf(call, dailyTrySchema);
      const count = (): Promise<Refusal | undefined> => backing.dailyTries.count(addressOf(call));
      return call.json(granted(await enterDaily(store.dayTables, tried, playerOf(tried.token), Date.now(), count)));
    })
    .use(atMost(MAX_MESSAGE_BYTES))
    .get("/api/daily", async (call) =>
      call.json(granted(await readDaily(store.dayTables, parsed(whichDailySchema, call.req.query())))),
    )
    .get("/server.json", (call) => call.json(backing.info()))
    .get("/healthz", async (call) =>
      (await backing.isHealthy()) ? call.text("ok\n") : refuse({ code: "database-down" }),
    )
    .get("/metrics", async (call) =>
      call.text(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType }),
    )
    .post("/api/matches", async (call) => {
      const { token, name, others, ...request } = await bodyOf(call, newMatchSchema);
      const seats = [
        { name, player: playerOf(token) },
        ...others.map((bot) => (bot === "free" ? FREE_SEAT : { name: "", bot })),
      ];
      return call.json(granted(await backing.found({ ...request, seats }, addressOf(call))));
    })
    .post("/api/quick", async (call) => {
      const request = { ...(await bodyOf(call, quickMatchSchema)), seats: [FREE_SEAT, FREE_SEAT], quick: true };
      return call.json(granted(await backing.found(request, addressOf(call))));
    })
    .get("/api/codes/:code", async (call) =>
      call.json(
        await lookUp(call, parseCode(call.req.param("code")), { code: "no-such-code" }, (code) =>
          store.find("code", code),
        ),
      ),
    )
    .post("/api/matches/:id/join", async (call) => {
      const { token } = await bodyOf(call, joinSchema);
      const { id } = await lookUp(call, call.req.param("id"), noMatch, (key) => store.find("id", key));
      const pass = { match: id, player: playerOf(token), address: addressOf(call), origin: call.req.header("origin") };
      return call.json(granted(await backing.reserve(pass)));
    })
    .get("/api/matches/:id/record", async (call) => {
      const stored = await lookUp(call, call.req.param("id"), noMatch, (id) => store.read(id));
      return stored.status === "over" ? call.json(recordOf(stored)) : refuse({ code: "not-over" });
    })
    .post("/api/mine", async (call) => {
      const { token, collected } = await bodyOf(call, mineSchema);
      await store.collect(playerOf(token), collected);
      return call.json(await store.matchesOf(playerOf(token)));
    })
    .get("/api/scores/:game", async (call) => {
      const game = findGame(call.req.param("game")) ?? refuse({ code: "no-such-route" });
      return call.json(await store.scoresOf(game.id));
    })
    .notFound(() => refuse({ code: "no-such-route" }))
    .onError((thrown, call) => {
      const error = thrown instanceof Refused ? thrown.refusal : backing.reportError(thrown);
      metrics.refusals.inc({ code: error.code });
      if (error.retryAfter) call.header("Retry-After", String(error.retryAfter));
      return call.json({ error }, STATUSES[error.code] ?? 400);
    });
}
