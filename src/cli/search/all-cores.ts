// Runs a game's timed search (such as for the best Hidden Words board) on every core, and keeps the best result.

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { SearchResult } from "../../games/commands.ts";
import { startProgress } from "../progress.ts";

const WORKER = new URL(/* @vite-ignore */ "./search-worker.js", import.meta.url);
const TICK_MS = 100;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Searches for `ms` milliseconds. Once time is up, or at an interrupt, it waits only for a first result. */
export async function searchAllCores<Best extends SearchResult>(
  game: string,
  problem: unknown,
  ms: number,
): Promise<Best> {
  const start = performance.now();
  const bar = startProgress("{bar} {percentage}%, best so far: {best}", ms, { best: "none" });
  const workers = Array.from(
    { length: availableParallelism() },
    (_, thread) => new Worker(WORKER, { workerData: { game, request: { problem, thread, ms } } }),
  );
  let best: Best | undefined;
  let interrupted = false;
  let running = workers.length;
  let ticker: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    interrupted = true;
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await new Promise<Best>((resolve, reject) => {
      for (const worker of workers) {
        worker.on("error", reject).on("exit", () => running--);
        worker.on("message", (found: Best) => {
          if (!best || found.score > best.score) best = found;
        });
      }
      ticker = setInterval(() => {
        const elapsed = performance.now() - start;
        bar?.update(Math.min(ms, elapsed), { best: best?.score ?? "none" });
        if (best && (running === 0 || interrupted || elapsed >= ms)) resolve(best);
        else if (running === 0) reject(new Error("The search found nothing."));
      }, TICK_MS);
    });
  } finally {
    clearInterval(ticker);
    bar?.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
