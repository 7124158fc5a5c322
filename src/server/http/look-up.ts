import type { Refusal } from "../../kernel/game.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import type { RateLimit } from "./rate-limit.ts";

interface LookUp<Found> {
  /** The code or the id that the caller sent. */
  readonly key: string;
  readonly address: string;
  /** The refusal when nothing has this key. */
  readonly missing: Refusal;
  find(key: string): Promise<Found | undefined>;
}

/** Finds something by a code or an id that a caller sent. A miss counts against the caller's rate limit. */
export async function lookUp<Found>(
  misses: RateLimit,
  { key, address, missing, find }: LookUp<Found>,
): Promise<Result<Found, Refusal>> {
  const found = /^\w{1,64}$/.test(key) ? await find(key) : undefined;
  return found ? ok(found) : fail((await misses.count(address)) ?? missing);
}
