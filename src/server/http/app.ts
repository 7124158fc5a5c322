// The HTTP API. It checks each request's origin, access code, size and schema, calls the route's handler, and turns a refusal into
// a status. It also serves the health check and the metrics.

import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import { MAX_MESSAGE_BYTES } from "../../protocol/limits.ts";
import { ROUTES, type Route, type RouteName } from "../../protocol/routes.ts";
import type { ReportError } from "../error-reporter.ts";
import type { Metrics } from "../metrics.ts";
import { isRudeName } from "../players/rude-names.ts";
import { yieldInOrder } from "../yield-in-order.ts";
import type { AccessGate } from "./access-gate.ts";
import type { Caller, RouteHandlers } from "./handlers.ts";
import { malformed } from "./malformed.ts";
import { readJson } from "./read-json.ts";
import { RefusalError, refuse } from "./refusal-error.ts";

/** The paths that go to the API. All others are files of the site. */
export const API_PATHS = /^\/(api\/|(healthz|metrics|server\.json)(\?|$))/;

/** The paths of the API that a private server answers without its access code. */
const PUBLIC_PATHS = ["/server.json", "/healthz"];

/** The status of each refusal, where it is not 400. */
const STATUSES: Readonly<Partial<Record<Refusal["code"], ContentfulStatusCode>>> = {
  "access-code-needed": 401,
  "wrong-access-code": 401,
  "bad-origin": 403,
  banned: 403,
  "not-over": 403,
  "not-host": 403,
  "event-locked": 403,
  "removed-from-event": 403,
  "race-under-way": 403,
  "no-such-event": 404,
  "no-such-event-player": 404,
  "event-full": 409,
  "in-same-event": 409,
  "event-over": 409,
  "round-paused": 409,
  "too-many-events": 429,
  "no-such-code": 404,
  "no-such-online-match": 404,
  "no-such-route": 404,
  "no-such-link-code": 404,
  "no-such-recovery-key": 404,
  "no-such-device": 404,
  "no-such-rival": 404,
  "playing-each-other": 409,
  "damaged-online-match": 410,
  "message-too-big": 413,
  "too-many-matches": 429,
  "too-many-players": 429,
  "too-many-exports": 429,
  "too-many-tries": 429,
  "too-many-wrong-codes": 429,
  "server-fault": 500,
  "database-down": 503,
  unreachable: 503,
};

interface AppSetup {
  readonly handlers: RouteHandlers;
  readonly metrics: Metrics;
  readonly trustProxy: boolean;
  /** Undefined for a server that is open to all. */
  readonly gate: AccessGate | undefined;
  readonly reportError: ReportError;
  /** Whether moves are being committed, and rooms can be opened. */
  isHealthy(): Promise<boolean>;
}

type Env = { Bindings: HttpBindings; Variables: Pick<Caller, "isAdmitted"> };

/** A handler, seen without the types of its own route. */
type AnyHandler = (request: Caller & Record<string, unknown>) => Promise<Result<object | string, Refusal>>;

function parse(schema: v.GenericSchema, input: unknown): unknown {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : refuse(malformed(result.issues));
}

/** In every route, the body's `name` is a player's. Its schema cannot check for insults, since the site would load their list. */
function parseBody(schema: v.GenericSchema, input: unknown): unknown {
  const body = parse(schema, input);
  return v.is(v.object({ name: v.string() }), body) && isRudeName(body.name) ? refuse({ code: "rude-name" }) : body;
}

export function createApp({ handlers, metrics, trustProxy, gate, reportError, isHealthy }: AppSetup): Hono<Env> {
  /** Returns the last value of a forwarding header. That one is the proxy's own: the caller can write any before it. */
  const forwarded = ({ req }: Context<Env>, header: string): string | undefined =>
    trustProxy ? req.header(header)?.split(",").at(-1)?.trim() : undefined;
  const addressOf = (context: Context<Env>): string =>
    forwarded(context, "x-forwarded-for") ?? context.env.incoming.socket.remoteAddress ?? "";

  const app = new Hono<Env>().use(async (context, next) => {
    await yieldInOrder();
    context.header("Cache-Control", "no-store");
    const origin = context.req.header("origin");
    const host = forwarded(context, "x-forwarded-host") ?? context.req.header("host");
    if (origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host))
      refuse({ code: "bad-origin" });
    const isAdmitted = (await gate?.(context, addressOf(context))) ?? true;
    if (!isAdmitted && !PUBLIC_PATHS.includes(context.req.path)) refuse({ code: "access-code-needed" });
    context.set("isAdmitted", isAdmitted);
    await next();
  });

  for (const [name, { params, query, body, maxBodyBytes, mediaType }] of Object.entries<Route>(ROUTES)) {
    const [method = "", path = ""] = name.split(" ");
    const handle = handlers[name as RouteName] as AnyHandler | undefined;
    if (!handle) throw new Error(`No feature handles ${name}`);
    let lastLargeRequest: Promise<unknown> = Promise.resolve();
    app.on(method, path, async (context) => {
      const { req } = context;
      const json = body && (await readJson(context.env.incoming, maxBodyBytes ?? MAX_MESSAGE_BYTES));
      const run = (): ReturnType<AnyHandler> =>
        handle({
          params: params && parse(params, req.param()),
          query: query && parse(query, req.query()),
          body: body && parseBody(body, json),
          address: addressOf(context),
          isAdmitted: context.get("isAdmitted"),
          origin: req.header("origin"),
        });
      // A large body takes milliseconds to check and to hand to the worker, so such requests go one at a time.
      const pending = maxBodyBytes ? lastLargeRequest.then(yieldInOrder).then(run) : run();
      if (maxBodyBytes) lastLargeRequest = pending.catch(() => undefined);
      const result = await pending;
      if (!result.ok) refuse(result.error);
      return mediaType
        ? context.body(String(result.value), 200, { "Content-Type": `${mediaType}; charset=utf-8` })
        : context.json(result.value);
    });
  }

  return app
    .get("/healthz", async (context) =>
      (await isHealthy()) ? context.text("ok\n") : refuse({ code: "database-down" }),
    )
    .get("/metrics", async (context) =>
      context.text(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType }),
    )
    .notFound(() => refuse({ code: "no-such-route" }))
    .onError((thrown, context) => {
      const error = thrown instanceof RefusalError ? thrown.refusal : reportError(thrown);
      metrics.refusals.inc({ code: error.code });
      if (error.retryAfter) context.header("Retry-After", String(error.retryAfter));
      return context.json({ error }, STATUSES[error.code] ?? 400);
    });
}
