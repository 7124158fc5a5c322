// The main thread's side of a worker thread, which is started when first needed, and again if it dies.

import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import { botSpecFor } from "../../catalog/bot-pool.ts";
import type { BotRunner } from "../../kernel/bot.ts";
import type { ReadFile } from "../../kernel/game.ts";
import { LazyWorker } from "../../kernel/lazy-worker.ts";
import type { Match } from "../../kernel/match.ts";
import { randomId } from "../../kernel/record.ts";
import { endpointOf } from "./comlink-endpoint.ts";
import type { WorkerApi } from "./main.ts";

const WORKER_URL = new URL(/* @vite-ignore */ "./server-worker.js", import.meta.url);

/** Calls one of the functions of `main.ts` in the worker. */
export type RunInWorker = <Value>(job: (worker: Remote<WorkerApi>) => Promise<Value>) => Promise<Value>;

interface WorkerThread {
  readonly run: RunInWorker;
  botsFor(match: Match, readFile: ReadFile): BotRunner;
}

/** A thread `isBackground` if its work should give way to the main thread when the cores are all busy. */
export function createWorkerThread({ isBackground = false } = {}): WorkerThread {
  const worker = new LazyWorker<Remote<WorkerApi>>((onFailure) =>
    wrap(endpointOf(new Worker(WORKER_URL, { workerData: { isBackground } }).on("error", onFailure))),
  );
  return {
    botsFor(match, readFile) {
      // The key is not the match's id, since an old room may still be closing when a new one opens the same match.
      const key = randomId();
      const ids = match.rules.files?.(match.options) ?? [];
      return {
        async decide(seat, view) {
          const spec = botSpecFor(match, seat);
          const files = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await readFile(id)])));
          return worker.call((api) => api.decide(key, { ...spec, files }, view));
        },
        close: () => void worker.running?.release(key),
      };
    },
    run: (job) => worker.call(job),
  };
}
