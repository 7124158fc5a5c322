import { expose } from "comlink";
import { openBotRoom } from "../../games/bot-room.ts";
import { readOwnFile } from "../../ui/own-files.ts";

expose(openBotRoom(readOwnFile));
