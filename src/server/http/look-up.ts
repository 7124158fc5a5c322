// Finds something by a code or an id that a caller sent, and counts the misses against the caller's rate limit.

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

/** For a key that is too long to guess: what exists is returned even past the limit. */
export async function lookUp<Found>(
  misses: RateLimit,
  { key, address, missing, find }: LookUp<Found>,
): Promise<Result<Found, Refusal>> {
  const found = /^\w{1,64}$/.test(key) ? await find(key) : undefined;
  return found ? ok(found) : fail((await misses.count(address)) ?? missing);
}

/**
 * For a secret that is short enough to guess: past the limit, the right one is refused too. An address's tries are checked
 * one at a time, so that many sent at once cannot all get in under the limit, and a whole school's right ones all pass.
 */
export function lookUpSecret<Found>(
  misses: RateLimit,
  { address, missing, find }: Pick<LookUp<Found>, "address" | "missing"> & { find(): Promise<Found | undefined> },
): Promise<Result<Found, Refusal>> {
  return misses.serialize(address, async () => {
    const limited = await misses.check(address);
    if (limited) return fail(limited);
    const found = await find();
    return found ? ok(found) : fail((await misses.count(address)) ?? missing);
  });
}
