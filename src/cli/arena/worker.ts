// A worker thread of the arena: plays each batch of games that it is sent, and answers with their totals.

import { parentPort, workerData } from "node:worker_threads";
import { errorMessage } from "../errors.ts";
import { type ArenaJob, playGame } from "./play-game.ts";
import type { Batch } from "./pool.ts";
import { addTotals, NO_GAMES } from "./totals.ts";

const job: ArenaJob = workerData;

parentPort?.on("message", async ({ from, to }: Batch) => {
  let totals = NO_GAMES;
  for (let index = from; index < to; index++) {
    try {
      totals = addTotals(totals, await playGame(job, index));
    } catch (error) {
      throw new Error(`Game ${index + 1} of seed “${job.seed}” failed. ${errorMessage(error)}`);
    }
  }
  parentPort?.postMessage(totals);
});
