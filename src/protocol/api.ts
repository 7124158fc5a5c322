import type { Refusal } from "../kernel/game.ts";
import type { MatchRecord } from "../kernel/record.ts";
import { fail, ok, type Result } from "../kernel/result.ts";
import type {
  DailyTry,
  DayTable,
  Invitation,
  MyMatch,
  NewMatch,
  QuickMatch,
  ServerInfo,
  ServerScores,
  WhichDaily,
} from "./requests.ts";

const TIMEOUT_MS = 15_000;
const RETRIES = 2;
/** The server's limits last a minute. A longer wait is not worth keeping a person for. */
const LONGEST_WAIT_SECONDS = 60;
/** Spreads the retries of a class that met a limit together. */
const JITTER_MS = 2000;

type Reply<Value> = Promise<Result<Value, Refusal>>;

/**
 * The server's routes. None of them throws: with no answer, the refusal is `unreachable`. A request that meets a rate
 * limit is sent again after its `Retry-After`, so a reply may take two minutes.
 */
export class Api {
  readonly site: string;
  readonly #retries: number;

  /** `site` is the address of the home page. */
  constructor(site: string, { retries = RETRIES } = {}) {
    this.site = new URL(".", site).href;
    this.#retries = retries;
  }

  info(): Reply<ServerInfo> {
    return this.#ask("server.json");
  }

  create(match: NewMatch): Reply<Invitation> {
    return this.#ask("api/matches", match);
  }

  quick(match: QuickMatch): Reply<Invitation> {
    return this.#ask("api/quick", match);
  }

  find(code: string): Reply<Invitation> {
    return this.#ask(`api/codes/${encodeURIComponent(code)}`);
  }

  /** Gives Colyseus's reservation of a place in the match's room. Only an unknown id meets a limit, so it is not retried. */
  join<Reservation>(id: string, token: string): Reply<Reservation> {
    return this.#ask(`api/matches/${encodeURIComponent(id)}/join`, { token }, 0);
  }

  /** Only once the match is over. Like `join`, it is not retried. */
  record(id: string): Reply<MatchRecord> {
    return this.#ask(`api/matches/${encodeURIComponent(id)}/record`, undefined, 0);
  }

  /** The caller's unfinished matches, and the finished ones that they have not collected. */
  mine(token: string, collected: readonly string[] = []): Reply<readonly MyMatch[]> {
    return this.#ask("api/mine", { token, collected });
  }

  scores(game: string): Reply<readonly ServerScores[]> {
    return this.#ask(`api/scores/${encodeURIComponent(game)}`);
  }

  daily(which: WhichDaily): Reply<DayTable> {
    return this.#ask(`api/daily?${new URLSearchParams(which)}`);
  }

  enterDaily(tried: Omit<DailyTry, "entries"> & Pick<MatchRecord, "entries">): Reply<DayTable> {
    return this.#ask("api/daily", tried);
  }

  async #ask<Value>(path: string, body?: object, retries = this.#retries): Reply<Value> {
    try {
      const response = await fetch(this.site + path, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        ...(body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
      });
      const answer = await response.json();
      const seconds = response.status === 429 ? Number(response.headers.get("Retry-After")) : 0;
      if (retries > 0 && seconds > 0 && seconds <= LONGEST_WAIT_SECONDS) {
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + Math.random() * JITTER_MS));
        return this.#ask(path, body, retries - 1);
      }
      return response.ok ? ok(answer) : fail(answer.error ?? { code: "unreachable" });
    } catch {
      return fail({ code: "unreachable" });
    }
  }
}
