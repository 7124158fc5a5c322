import { type Remote, wrap } from "comlink";
import type { Decision } from "../../kernel/bot.ts";
import type { Seat } from "../../kernel/game.ts";
import { botStream } from "../../kernel/play-out.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import type { BotRoom } from "./bot-worker.ts";

export interface Thinker {
  decide(seat: Seat, view: unknown): Promise<Decision>;
  dismiss(): void;
}

/** A match's bots, thinking off the page's thread. The worker starts when one is first asked. */
export function workerBots({ game, options, players, seed, entries }: MatchRecord): Thinker {
  let running: { worker: Worker; room: Remote<BotRoom>; failure: Promise<never> } | undefined;

  function start(): NonNullable<typeof running> {
    const worker = new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener("error", () => reject(new Error("The bots' worker failed"))),
    );
    return { worker, room: wrap<BotRoom>(worker), failure };
  }

  return {
    decide(seat, view) {
      running ??= start();
      const order = {
        game,
        level: must(players[seat]?.bot),
        seat,
        options,
        stream: botStream(seed, seat, entries.length),
      };
      return Promise.race([running.room.decide(order, view), running.failure]);
    },
    dismiss: () => running?.worker.terminate(),
  };
}
