import { parentPort, workerData } from "node:worker_threads";
import { causeOf } from "../failure.ts";
import { type Contest, playGame } from "./contest.ts";
import type { Batch } from "./pool.ts";
import { addTallies, NO_GAMES } from "./tally.ts";

const contest: Contest = workerData;

parentPort?.on("message", async ({ from, to }: Batch) => {
  let tally = NO_GAMES;
  for (let index = from; index < to; index++) {
    try {
      tally = addTallies(tally, await playGame(contest, index));
    } catch (error) {
      throw new Error(`Game ${index + 1} of seed “${contest.seed}” failed. ${causeOf(error)}`);
    }
  }
  parentPort?.postMessage(tally);
});
