import { wrap } from "comlink";
import { askRoom, type BotRoom, orderFor } from "../../games/bot-room.ts";
import type { Thinker } from "../../kernel/bot.ts";
import type { Match } from "../../kernel/match.ts";
import { isCopy } from "../../kernel/record.ts";
import { memoryKey, preferences } from "../../ui/preferences.ts";

export const spawnBots = (): Worker => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });

/** A match's bots, thinking off the page's thread. The worker starts when one is first asked. */
export function workerBots(match: Match): Thinker {
  let worker: Worker | undefined;
  const decide = askRoom((fail) => {
    worker = spawnBots();
    worker.addEventListener("error", () => fail(new Error("The bots' worker failed")));
    return wrap<BotRoom>(worker);
  });

  return {
    decide(seat, view) {
      const memory = isCopy(match.header) ? undefined : preferences.get()[memoryKey(match.header.game)];
      return decide(match.header.id, { ...orderFor(match, seat), memory }, view);
    },
    dismiss: () => worker?.terminate(),
  };
}
