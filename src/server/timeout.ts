import { setTimeout } from "node:timers/promises";

/** Settles as `work` does, or rejects after `ms`. The work itself is not stopped. */
export function withTimeout<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  const done = new AbortController();
  const late = setTimeout(ms, undefined, done).then(() => Promise.reject(new Error("no answer")));
  return Promise.race([work, late]).finally(() => done.abort());
}
