import { type Remote, wrap } from "comlink";
import { type BotRoom, orderFor } from "../../games/bot-room.ts";
import type { Thinker } from "../../kernel/bot.ts";
import type { Match } from "../../kernel/match.ts";
import { isCopy } from "../../kernel/record.ts";
import { memoryKey, preferences } from "../../ui/preferences.ts";

export const spawnBots = (): Worker => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });

/** A match's bots, thinking off the page's thread. The worker starts when one is first asked. */
export function workerBots(match: Match): Thinker {
  let running: { worker: Worker; room: Remote<BotRoom> } | undefined;
  // Not a race with one long promise, which would keep every decision until the match ends.
  const waiting = new Set<(error: Error) => void>();

  function start(): NonNullable<typeof running> {
    const worker = spawnBots();
    worker.addEventListener("error", () => {
      running = undefined;
      for (const reject of waiting) reject(new Error("The bots' worker failed"));
    });
    return { worker, room: wrap<BotRoom>(worker) };
  }

  return {
    decide(seat, view) {
      running ??= start();
      const { room } = running;
      const order = {
        ...orderFor(match, seat),
        memory: isCopy(match.header) ? undefined : preferences.get()[memoryKey(match.header.game)],
      };
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        room
          .decide(match.header.id, order, view)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
    },
    dismiss: () => running?.worker.terminate(),
  };
}
