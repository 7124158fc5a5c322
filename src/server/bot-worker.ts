import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { botRoom } from "../games/bot-room.ts";
import { endpointOf } from "./thread-endpoint.ts";

if (parentPort) expose(botRoom, endpointOf(parentPort));
