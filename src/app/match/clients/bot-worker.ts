import { expose } from "comlink";
import { createBotPool } from "../../../catalog/bot-pool.ts";
import { readOwnFile } from "../../../ui/own-files.ts";

expose(createBotPool(readOwnFile));
