// The HTTP client of the server. Its types come from the schemas in `routes.ts`, which a page does not load.

import type { Refusal } from "../kernel/game.ts";
import type { MatchRecord } from "../kernel/record.ts";
import { fail, ok, type Result } from "../kernel/result.ts";
import type { RouteInput, RouteName, RouteResponse } from "./routes.ts";

const TIMEOUT_MS = 15_000;
const RETRIES = 2;
/** The server's limits last a minute. A longer wait is not worth keeping a person for. */
const LONGEST_WAIT_SECONDS = 60;
/** Spreads the retries of a class that met a limit together. */
const JITTER_MS = 2000;

type Reply<Name extends RouteName> = Promise<Result<RouteResponse<Name>, Refusal>>;
type DailyBody = RouteInput<"POST /api/daily">["body"];

interface UntypedInput {
  readonly params?: Record<string, string>;
  readonly query?: Record<string, string>;
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

function accessHeaders(code: string): Record<string, string> {
  return { Authorization: `Bearer ${encodeURIComponent(code)}` };
}

/**
 * `request` calls any route, and the other methods are shortcuts. None of them throws: with no answer, the refusal is `unreachable`. A request that meets a rate
 * limit is sent again after its `Retry-After`, so a reply may take two minutes.
 */
export class Api {
  readonly site: string;
  readonly #retries: number;
  readonly #headers: Record<string, string>;

  /** `site` is the address of the home page. `accessCode` is for a caller that keeps no cookie: see `unlock`. */
  constructor(site: string, { retries = RETRIES, accessCode }: { retries?: number; accessCode?: string } = {}) {
    this.site = new URL(".", site).href;
    this.#retries = retries;
    this.#headers = accessCode === undefined ? {} : accessHeaders(accessCode);
  }

  info(): Reply<"GET /server.json"> {
    return this.request("GET /server.json", {});
  }

  create(body: RouteInput<"POST /api/matches">["body"]): Reply<"POST /api/matches"> {
    return this.request("POST /api/matches", { body });
  }

  quick(body: RouteInput<"POST /api/quick">["body"]): Reply<"POST /api/quick"> {
    return this.request("POST /api/quick", { body });
  }

  find(code: string): Reply<"GET /api/codes/:code"> {
    return this.request("GET /api/codes/:code", { params: { code } });
  }

  /** Never retried: only an id that does not exist can meet a rate limit. */
  join(id: string, token: string): Reply<"POST /api/matches/:id/join"> {
    return this.request("POST /api/matches/:id/join", { params: { id }, body: { token, patches: true } }, 0);
  }

  /** Never retried, like `join`. */
  record(id: string): Reply<"GET /api/matches/:id/record"> {
    return this.request("GET /api/matches/:id/record", { params: { id } }, 0);
  }

  mine(token: string, collected: readonly string[] = []): Reply<"POST /api/mine"> {
    return this.request("POST /api/mine", { body: { token, collected: [...collected] } });
  }

  scores(game: string): Reply<"GET /api/scores/:game"> {
    return this.request("GET /api/scores/:game", { params: { game } });
  }

  daily(query: RouteInput<"GET /api/daily">["query"]): Reply<"GET /api/daily"> {
    return this.request("GET /api/daily", { query });
  }

  /** Takes a record's entries as they are. The server refuses those that a daily challenge cannot have. */
  enterDaily(attempt: Omit<DailyBody, "entries"> & Pick<MatchRecord, "entries">): Reply<"POST /api/daily"> {
    return this.request("POST /api/daily", { body: attempt as DailyBody });
  }

  /** Gives a private server its access code. The browser keeps the cookie of the answer, which opens every route. */
  unlock(code: string): Reply<"POST /api/access"> {
    return this.request("POST /api/access", { headers: accessHeaders(code) }, 0);
  }

  async request<Name extends RouteName>(name: Name, input: RouteInput<Name>, retries = this.#retries): Reply<Name> {
    const { params = {}, query, body, headers } = input as UntypedInput;
    const [method, pattern = ""] = name.split(" /");
    const path = pattern.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(params[param] ?? ""));
    try {
      const response = await fetch(this.site + path + (query ? `?${new URLSearchParams(query)}` : ""), {
        method,
        signal: AbortSignal.timeout(TIMEOUT_MS),
        headers: { ...this.#headers, ...headers, ...(body && { "Content-Type": "application/json" }) },
        body: body && JSON.stringify(body),
      });
      const answer = await (response.headers.get("Content-Type")?.startsWith("text/csv")
        ? response.text()
        : response.json());
      const seconds = response.status === 429 ? Number(response.headers.get("Retry-After")) : 0;
      if (retries > 0 && seconds > 0 && seconds <= LONGEST_WAIT_SECONDS) {
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + Math.random() * JITTER_MS));
        return this.request(name, input, retries - 1);
      }
      return response.ok ? ok(answer) : fail(answer.error ?? { code: "unreachable" });
    } catch {
      return fail({ code: "unreachable" });
    }
  }
}
