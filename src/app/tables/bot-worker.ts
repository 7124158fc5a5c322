import { expose } from "comlink";
import { findGame } from "../../games/index.ts";
import type { Bot, BotLevel, Decision } from "../../kernel/bot.ts";
import type { GameTypes, Seat } from "../../kernel/game.ts";
import { Chance, type Stream } from "../../kernel/random.ts";
import { must } from "../../kernel/result.ts";

export interface BotOrder {
  readonly game: string;
  readonly level: BotLevel;
  readonly seat: Seat;
  readonly options: GameTypes["options"];
  readonly stream: Stream;
}

const seated = new Map<Seat, Promise<Bot>>();

async function create({ game, level, seat, options, stream }: BotOrder): Promise<Bot> {
  const bots = await must(findGame(game)).bots();
  return must(bots.default[level]).create({ seat, options, chance: new Chance(stream) });
}

/** The bots of one match. Each is made when first asked, and kept. */
const botRoom = {
  async decide(order: BotOrder, view: unknown): Promise<Decision> {
    const bot = seated.get(order.seat) ?? create(order);
    seated.set(order.seat, bot);
    return (await bot).decide(view);
  },
};

export type BotRoom = typeof botRoom;

expose(botRoom);
