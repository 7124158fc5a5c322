// A worker thread of the arena: plays each batch of matches that it is sent, and answers with their totals.

import { parentPort, workerData } from "node:worker_threads";
import { errorMessage } from "../errors.ts";
import { type ArenaJob, playArenaMatch } from "./play-match.ts";
import type { Batch } from "./pool.ts";
import { addTotals, EMPTY_TOTALS } from "./totals.ts";

const job: ArenaJob = workerData;

parentPort?.on("message", async ({ from, to }: Batch) => {
  let totals = EMPTY_TOTALS;
  for (let index = from; index < to; index++) {
    try {
      totals = addTotals(totals, await playArenaMatch(job, index));
    } catch (error) {
      throw new Error(`Game ${index + 1} of seed “${job.seed}” failed. ${errorMessage(error)}`);
    }
  }
  parentPort?.postMessage(totals);
});
