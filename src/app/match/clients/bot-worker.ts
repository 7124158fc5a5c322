// The web worker in which the bots of a local match think. `worker-bots.ts` starts it and calls it.

import { expose } from "comlink";
import { createBotPool } from "../../../catalog/bot-pool.ts";
import { readOwnFile } from "../../../ui/own-files.ts";

expose(createBotPool(readOwnFile));
