// A worker thread of `searchAllCores`: runs the game's search, and posts each result that it reports.

import { parentPort, workerData } from "node:worker_threads";
import { findGame } from "../../catalog/games.ts";
import { must } from "../../kernel/result.ts";

const { default: commands } = await must(findGame(workerData.game)).commands();

commands.search?.(workerData.request, (found) => parentPort?.postMessage(found));
