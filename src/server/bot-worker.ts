import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { openBotRoom } from "../games/bot-room.ts";
import { endpointOf } from "./thread-endpoint.ts";

if (parentPort) expose(openBotRoom(), endpointOf(parentPort));
