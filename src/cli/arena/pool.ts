// Shares the arena's matches among worker threads, and adds up their results.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ArenaJob } from "./play-match.ts";
import { addTotals, EMPTY_TOTALS, type Totals } from "./totals.ts";

/** The matches numbered from `from` up to, but without, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

const WORKER = new URL(/* @vite-ignore */ "./arena-worker.js", import.meta.url);
const MAX_BATCHES = 1000;

function batchesOf(games: number): Batch[] {
  const size = Math.ceil(games / MAX_BATCHES);
  return Array.from({ length: Math.ceil(games / size) }, (_, index) => ({
    from: index * size,
    to: Math.min(games, (index + 1) * size),
  }));
}

/**
 * Plays all the matches of a job. Rounding depends on the order of a sum, so batches are cut and added up in the same way
 * whatever the number of threads.
 */
export async function runJob(job: ArenaJob, threads: number, onPlayed: (games: number) => void): Promise<Totals> {
  const batches = batchesOf(job.games);
  const queue = batches.entries();
  const batchTotals: Totals[] = [];
  const workers = batches.slice(0, threads).map(() => new Worker(WORKER, { workerData: job }));
  const runBatches = async (worker: Worker): Promise<void> => {
    for (const [index, batch] of queue) {
      worker.postMessage(batch);
      [batchTotals[index]] = await once(worker, "message");
      onPlayed(batch.to - batch.from);
    }
  };
  try {
    await Promise.all(workers.map(runBatches));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return batchTotals.reduce(addTotals, EMPTY_TOTALS);
}
