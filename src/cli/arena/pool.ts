import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Contest } from "./contest.ts";
import { addTallies, NO_GAMES, type Tally } from "./tally.ts";

/** The games numbered from `from` up to, but without, `to`. */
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

/** Rounding depends on the order of a sum, so batches are cut, and added up, whatever the number of threads. */
export async function runContest(contest: Contest, threads: number, onPlayed: (games: number) => void): Promise<Tally> {
  const batches = batchesOf(contest.games);
  const queue = batches.entries();
  const tallies: Tally[] = [];
  const workers = batches.slice(0, threads).map(() => new Worker(WORKER, { workerData: contest }));
  const keepBusy = async (worker: Worker): Promise<void> => {
    for (const [index, batch] of queue) {
      worker.postMessage(batch);
      [tallies[index]] = await once(worker, "message");
      onPlayed(batch.to - batch.from);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return tallies.reduce(addTallies, NO_GAMES);
}
