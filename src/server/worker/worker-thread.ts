import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import { type BotPool, botSpecFor, restartOnFailure } from "../../catalog/bot-pool.ts";
import type { BotRunner } from "../../kernel/bot.ts";
import type { Match } from "../../kernel/match.ts";
import { randomId } from "../../kernel/record.ts";
import { endpointOf } from "./comlink-endpoint.ts";

const WORKER = new URL(/* @vite-ignore */ "./bot-worker.js", import.meta.url);

/** Every match's bots think on one thread of their own, started when first needed and again if it dies. */
export function botThread(): (match: Match) => BotRunner {
  let room: Remote<BotPool> | undefined;
  const decide = restartOnFailure((fail) => {
    const worker = new Worker(WORKER).on("error", (error) => {
      room = undefined;
      fail(error);
    });
    room = wrap<BotPool>(endpointOf(worker));
    return room;
  });

  return (match) => {
    const table = randomId();
    return {
      decide: async (seat, view) => decide(table, botSpecFor(match, seat), view),
      close: () => void room?.dismiss(table),
    };
  };
}
