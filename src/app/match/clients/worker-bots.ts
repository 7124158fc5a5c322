// Runs the bots of a local match in a web worker, so that their thinking never blocks the page.

import { type Remote, wrap } from "comlink";
import { type BotPool, botSpecFor } from "../../../catalog/bot-pool.ts";
import type { BotRunner } from "../../../kernel/bot.ts";
import { LazyWorker } from "../../../kernel/lazy-worker.ts";
import type { Match } from "../../../kernel/match.ts";
import { isCopy } from "../../../kernel/record.ts";
import { memoryKey, preferences } from "../../../ui/preferences.ts";

export const spawnBotWorker = (): Worker => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });

/** The worker starts when a bot is first asked. */
export function workerBots(match: Match): BotRunner {
  let worker: Worker | undefined;
  const pool = new LazyWorker<Remote<BotPool>>((onFailure) => {
    worker = spawnBotWorker();
    worker.addEventListener("error", () => onFailure(new Error("The bots' worker failed")));
    return wrap<BotPool>(worker);
  });

  return {
    decide(seat, view) {
      const memory = isCopy(match.header) ? undefined : preferences.get()[memoryKey(match.header.game)];
      return pool.call((bots) => bots.decide(match.header.id, { ...botSpecFor(match, seat), memory }, view));
    },
    close: () => worker?.terminate(),
  };
}
