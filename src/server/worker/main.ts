// The entry of the server's worker threads, which do what is too slow for the main one: bots' decisions, deals, replays and reports.

import { getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import { createBotPool } from "../../catalog/bot-pool.ts";
import { openRecord } from "../../catalog/open-record.ts";
import type { Refusal } from "../../kernel/game.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { verifyDailyScore } from "../daily/challenge.ts";
import { eventJobs } from "../events/worker-jobs.ts";
import { type SeatResult, seatResultsOf } from "../matches/results.ts";
import { endpointOf } from "./comlink-endpoint.ts";
import { deal } from "./deal.ts";

async function replayResults(record: MatchRecord): Promise<Result<SeatResult[], Refusal>> {
  // Rules may throw on a damaged record, and one such record must not stop the replay of the others.
  const match = await openRecord(record).catch(() => fail({ code: "server-fault" }));
  if (!match.ok) return match;
  return match.value.outcome ? ok(seatResultsOf(match.value)) : fail({ code: "not-over" });
}

const api = { ...createBotPool(), replayResults, deal, verifyDailyScore, ...eventJobs };
export type WorkerApi = typeof api;

// Only on Linux is a priority that of the calling thread, and not of the whole process. 19 is the lowest.
if (workerData?.isBackground && process.platform === "linux") setPriority(Math.min(19, getPriority() + 7));
if (parentPort) expose(api, endpointOf(parentPort));
