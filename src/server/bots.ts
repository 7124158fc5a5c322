import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import { askRoom, type BotRoom, orderFor } from "../games/bot-room.ts";
import type { Thinker } from "../kernel/bot.ts";
import type { Match } from "../kernel/match.ts";
import { freshId } from "../kernel/record.ts";
import { endpointOf } from "./thread-endpoint.ts";

const WORKER = new URL(/* @vite-ignore */ "./bot-worker.js", import.meta.url);

/** Every match's bots think on one thread of their own, started when first needed and again if it dies. */
export function botThread(): (match: Match) => Thinker {
  let room: Remote<BotRoom> | undefined;
  const decide = askRoom((fail) => {
    const worker = new Worker(WORKER).on("error", (error) => {
      room = undefined;
      fail(error);
    });
    room = wrap<BotRoom>(endpointOf(worker));
    return room;
  });

  return (match) => {
    const table = freshId();
    return {
      decide: async (seat, view) => decide(table, orderFor(match, seat), view),
      dismiss: () => void room?.dismiss(table),
    };
  };
}
