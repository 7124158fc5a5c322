import { type Remote, wrap } from "comlink";
import { type BotRoom, orderFor } from "../../games/bot-room.ts";
import type { Thinker } from "../../kernel/bot.ts";
import type { Match } from "../../kernel/match.ts";
import { isCopy } from "../../kernel/record.ts";
import { memoryKey, preferences } from "../../ui/preferences.ts";

export const spawnBots = (): Worker => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });

/** A match's bots, thinking off the page's thread. The worker starts when one is first asked. */
export function workerBots(match: Match): Thinker {
  let running: { worker: Worker; room: Remote<BotRoom>; failure: Promise<never> } | undefined;

  function start(): NonNullable<typeof running> {
    const worker = spawnBots();
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener("error", () => reject(new Error("The bots' worker failed"))),
    );
    return { worker, room: wrap<BotRoom>(worker), failure };
  }

  return {
    decide(seat, view) {
      running ??= start();
      const order = {
        ...orderFor(match, seat),
        memory: isCopy(match.header) ? undefined : preferences.get()[memoryKey(match.header.game)],
      };
      return Promise.race([running.room.decide(match.header.id, order, view), running.failure]);
    },
    dismiss: () => running?.worker.terminate(),
  };
}
