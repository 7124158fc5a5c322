// The main thread's side of a worker thread, which is started when first needed, and again if it dies.

import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import { botSpecFor } from "../../catalog/bot-pool.ts";
import type { BotRunner } from "../../kernel/bot.ts";
import { LazyWorker } from "../../kernel/lazy-worker.ts";
import type { Match } from "../../kernel/match.ts";
import { randomId } from "../../kernel/record.ts";
import { endpointOf } from "./comlink-endpoint.ts";
import type { WorkerApi } from "./main.ts";

const WORKER_URL = new URL(/* @vite-ignore */ "./server-worker.js", import.meta.url);

interface WorkerThread extends Pick<WorkerApi, "replayResults"> {
  botsFor(match: Match): BotRunner;
  /** Ends the thread for good. */
  close(): void;
}

export function createWorkerThread(): WorkerThread {
  let thread: Worker | undefined;
  const worker = new LazyWorker<Remote<WorkerApi>>((onFailure) => {
    thread = new Worker(WORKER_URL).on("error", onFailure);
    return wrap(endpointOf(thread));
  });
  return {
    botsFor(match) {
      // The key is not the match's id, since an old room may still be closing when a new one opens the same match.
      const key = randomId();
      return {
        decide: (seat, view) => worker.call((api) => api.decide(key, botSpecFor(match, seat), view)),
        close: () => void worker.running?.release(key),
      };
    },
    close: () => void thread?.terminate(),
    replayResults: (record) => worker.call(async (api) => await api.replayResults(record)),
  };
}
