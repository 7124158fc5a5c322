import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import { type BotRoom, orderFor } from "../games/bot-room.ts";
import type { Thinker } from "../kernel/bot.ts";
import type { Match } from "../kernel/match.ts";
import { freshId } from "../kernel/record.ts";
import { endpointOf } from "./thread-endpoint.ts";

const WORKER = new URL(/* @vite-ignore */ "./bot-worker.js", import.meta.url);

/** Every match's bots think on one thread of their own, started when first needed and again if it dies. */
export function botThread(): (match: Match) => Thinker {
  let room: Remote<BotRoom> | undefined;
  const waiting = new Set<(error: unknown) => void>();

  function start(): Remote<BotRoom> {
    const worker = new Worker(WORKER).on("error", (error) => {
      room = undefined;
      for (const reject of waiting) reject(error);
      waiting.clear();
    });
    return wrap<BotRoom>(endpointOf(worker));
  }

  return (match) => {
    const table = freshId();
    return {
      decide: (seat, view) =>
        new Promise((resolve, reject) => {
          room ??= start();
          waiting.add(reject);
          room
            .decide(table, orderFor(match, seat), view)
            .then(resolve, reject)
            .finally(() => waiting.delete(reject));
        }),
      dismiss: () => void room?.dismiss(table),
    };
  };
}
