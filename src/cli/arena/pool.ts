// Shares the matches of some series among workers. They are processes and not threads, so that each still ends its
// programs if this process is killed.

import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { withCleanUp } from "../clean-up.ts";
import { startProgress } from "../progress.ts";
import type { Job, Series } from "./job.ts";
import type { MatchReport } from "./play-match.ts";

/** The matches of a series that are numbered from `from` up to, but without, `to`. Its programs are started for it. */
export interface Batch {
  readonly job: Job;
  readonly series: Series;
  readonly from: number;
  readonly to: number;
}

export type WorkerMessage =
  | { readonly type: "played"; readonly report: MatchReport }
  | { readonly type: "done" }
  | { readonly type: "failed"; readonly message: string };

const WORKER = new URL(/* @vite-ignore */ "./arena-worker.js", import.meta.url);
const MAX_BATCHES = 1000;
/** The fewest matches in a batch with a program, except in a series's last batch. Starting a program is slow. */
const MIN_PROGRAM_BATCH = 25;

/**
 * Cuts a series in the same way whatever the number of workers. So each process of a program sees the same matches, and
 * sums are rounded in the same order.
 */
function batchesOf(job: Job, series: Series): Batch[] {
  const { games, bots } = series;
  const size = Math.max(Math.ceil(games / MAX_BATCHES), bots.some((bot) => "path" in bot) ? MIN_PROGRAM_BATCH : 1);
  return Array.from({ length: Math.ceil(games / size) }, (_, index) => ({
    job,
    series,
    from: index * size,
    to: Math.min(games, (index + 1) * size),
  }));
}

async function runBatch(worker: ChildProcess, batch: Batch, onPlayed: (report: MatchReport) => void): Promise<void> {
  // Sending fails only if the worker is gone, which its `exit` reports.
  worker.send(batch, () => {});
  for await (const [received] of on(worker, "message", { close: ["exit"] })) {
    const message: WorkerMessage = received;
    if (message.type === "done") return;
    if (message.type === "failed") throw new Error(message.message);
    onPlayed(message.report);
  }
  throw new Error(`A worker stopped (${worker.signalCode ?? worker.exitCode}).`);
}

async function stopWorker(worker: ChildProcess): Promise<void> {
  if (worker.kill()) await new Promise((resolve) => worker.once("exit", resolve));
}

/**
 * Plays every match, with a progress bar on a terminal. `onPlayed` gets the matches of one batch in order, but batches
 * overlap.
 */
export async function runJob(
  job: Job,
  allSeries: readonly Series[],
  threads: number | undefined,
  onPlayed: (report: MatchReport, batch: Batch) => void,
): Promise<void> {
  const batches = allSeries.flatMap((series) => batchesOf(job, series));
  const total = allSeries.reduce((sum, { games }) => sum + games, 0);
  const bar = job.showLogs ? undefined : startProgress("{bar} {value}/{total} games, {eta_formatted} left", total);
  const workers = batches.slice(0, threads ?? availableParallelism()).map(() => fork(WORKER));
  const queue = batches.values();
  const runBatches = async (worker: ChildProcess): Promise<void> => {
    for (const batch of queue) {
      await runBatch(worker, batch, (report) => {
        onPlayed(report, batch);
        bar?.increment();
      });
    }
  };
  await withCleanUp(
    () => Promise.all(workers.map(runBatches)),
    () => Promise.all(workers.map(stopWorker)).finally(() => bar?.stop()),
  );
}
