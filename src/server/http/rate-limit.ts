// Limits how often one IP address may do something, such as create a match.

import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { Refusal } from "../../kernel/game.ts";
import { addressKey } from "./address-key.ts";

/**
 * How many of each an address may send in a minute, unless `--rate-limit` says. They let a class of sixty behind one
 * address each make three matches, mistype a code twice and enter five daily results, all in the same minute.
 */
const DEFAULT_LIMITS = {
  "too-many-matches": 180,
  "too-many-wrong-codes": 180,
  "too-many-tries": 360,
  "too-many-players": 180,
  "too-many-exports": 60,
  "too-many-events": 60,
};

export interface RateLimit {
  /** Returns the refusal if this address has reached the limit. It counts nothing. */
  check(address: string): Promise<Refusal | undefined>;
  /** Counts one, and refuses it if it is one too many. */
  count(address: string): Promise<Refusal | undefined>;
  /** Runs `work` once this address's earlier work is done, so that nothing comes between its `check` and its `count`. */
  serialize<Value>(address: string, work: () => Promise<Value>): Promise<Value>;
}

/** `limit` is for one minute, and each process counts its own. A refusal's `retryAfter` is the seconds left of that minute. */
export function createRateLimit(code: keyof typeof DEFAULT_LIMITS, limit = DEFAULT_LIMITS[code]): RateLimit {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  const lastRuns = new Map<string, Promise<unknown>>();
  const refusalOf = ({ msBeforeNext }: RateLimiterRes): Refusal => ({
    code,
    limit,
    retryAfter: Math.max(1, Math.ceil(msBeforeNext / 1000)),
  });
  return {
    async check(address) {
      const used = await limiter.get(addressKey(address));
      return used?.remainingPoints === 0 && used.msBeforeNext > 0 ? refusalOf(used) : undefined;
    },
    count: (address) =>
      limiter.consume(addressKey(address)).then(
        () => undefined,
        (used) => (used instanceof RateLimiterRes ? refusalOf(used) : Promise.reject(used)),
      ),
    serialize(address, work) {
      const key = addressKey(address);
      const run = (lastRuns.get(key) ?? Promise.resolve()).then(work, work);
      lastRuns.set(key, run);
      return run.finally(() => lastRuns.get(key) === run && lastRuns.delete(key));
    },
  };
}
