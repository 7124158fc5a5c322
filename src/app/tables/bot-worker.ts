import { expose } from "comlink";
import { botRoom } from "../../games/bot-room.ts";

expose(botRoom);
