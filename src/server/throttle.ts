import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Refusal } from "../kernel/game.ts";

export interface Throttle {
  /** The refusal, if this address has used up its minute. */
  check(address: string): Promise<Refusal | undefined>;
  /** Counts one, and refuses it if it is one too many. */
  count(address: string): Promise<Refusal | undefined>;
}

/** So many a minute from one address, counted in each process. */
export function throttle(code: string, limit: number): Throttle {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  const refusal = { code, limit };
  return {
    check: async (address) => ((await limiter.get(address))?.remainingPoints === 0 ? refusal : undefined),
    count: (address) =>
      limiter.consume(address).then(
        () => undefined,
        () => refusal,
      ),
  };
}
