import type { Bot, BotLevel, Decision } from "../kernel/bot.ts";
import type { GameTypes, MatchResult, ReadFile, Seat } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { botStream } from "../kernel/play-out.ts";
import { Chance, type Stream } from "../kernel/random.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { playBots } from "./bot-match.ts";
import { findGame } from "./index.ts";

/** All that it takes to seat a bot, as plain data. */
export interface BotOrder {
  readonly game: string;
  readonly level: BotLevel;
  readonly seat: Seat;
  readonly options: GameTypes["options"];
  readonly stream: Stream;
  readonly memory?: unknown;
}

export function orderFor(match: Match, seat: Seat): BotOrder {
  const { game, options, seed } = match.header;
  return { game, options, seat, level: must(match.botAt(seat)), stream: botStream(seed, seat, match.length) };
}

async function create({ game, level, stream, ...seat }: BotOrder, readFile?: ReadFile): Promise<Bot> {
  const bots = await must(findGame(game)).bots();
  return must(bots.default[level]).create({ ...seat, readFile, chance: new Chance(stream) });
}

/** What a worker offers. A bot is made when first asked, and kept until its table is dismissed. */
export interface BotRoom {
  decide(table: string, order: BotOrder, view: unknown): Promise<Decision>;
  dismiss(table: string): void;
  /** A whole match of bots. */
  playBots(setup: Setup): Promise<MatchResult>;
}

export function openBotRoom(readFile?: ReadFile): BotRoom {
  const tables = new Map<string, Promise<Bot>[]>();
  return {
    async decide(table, order, view) {
      const seated = tables.get(table) ?? [];
      tables.set(table, seated);
      const bot = seated[order.seat] ?? create(order, readFile);
      seated[order.seat] = bot;
      return (await bot).decide(view);
    },
    dismiss: (table) => void tables.delete(table),
    playBots: async (setup) => must((await playBots(setup)).result),
  };
}
