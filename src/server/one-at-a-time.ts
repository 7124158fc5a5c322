import { setTimeout } from "node:timers/promises";

/** Runs `work` once at a time, and starts it at most every `spacingMs`. All the calls that come meanwhile share the next run. */
export function oneAtATime<Value>(work: () => Promise<Value>, spacingMs = 0): () => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<Value> | undefined;
  let lastStart = Number.NEGATIVE_INFINITY;
  return () => {
    next ??= latest.then(async () => {
      const waitMs = lastStart + spacingMs - performance.now();
      if (waitMs > 0) await setTimeout(waitMs);
      next = undefined;
      lastStart = performance.now();
      return work();
    });
    latest = next.catch(() => undefined);
    return next;
  };
}
