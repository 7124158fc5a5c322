import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { createBotPool } from "../../catalog/bot-pool.ts";
import { endpointOf } from "./comlink-endpoint.ts";

if (parentPort) expose(createBotPool(), endpointOf(parentPort));
