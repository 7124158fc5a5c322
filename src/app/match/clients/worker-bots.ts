import { wrap } from "comlink";
import { type BotPool, botSpecFor, restartOnFailure } from "../../../catalog/bot-pool.ts";
import type { BotRunner } from "../../../kernel/bot.ts";
import type { Match } from "../../../kernel/match.ts";
import { isCopy } from "../../../kernel/record.ts";
import { memoryKey, preferences } from "../../../ui/preferences.ts";

export const spawnBots = (): Worker => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });

/** A match's bots, thinking off the page's thread. The worker starts when one is first asked. */
export function workerBots(match: Match): BotRunner {
  let worker: Worker | undefined;
  const decide = restartOnFailure((fail) => {
    worker = spawnBots();
    worker.addEventListener("error", () => fail(new Error("The bots' worker failed")));
    return wrap<BotPool>(worker);
  });

  return {
    decide(seat, view) {
      const memory = isCopy(match.header) ? undefined : preferences.get()[memoryKey(match.header.game)];
      return decide(match.header.id, { ...botSpecFor(match, seat), memory }, view);
    },
    close: () => worker?.terminate(),
  };
}
