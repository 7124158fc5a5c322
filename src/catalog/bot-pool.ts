import type { Bot, BotLevel, Decision } from "../kernel/bot.ts";
import type { GameTypes, MatchResult, ReadFile, Seat } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { botStream } from "../kernel/play-match.ts";
import { Chance, type Stream } from "../kernel/random.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { playBots } from "./bot-match.ts";
import { findGame } from "./games.ts";

/** All that it takes to seat a bot, as plain data. */
export interface BotSpec {
  readonly game: string;
  readonly level: BotLevel;
  readonly seat: Seat;
  readonly options: GameTypes["options"];
  readonly stream: Stream;
  readonly memory?: unknown;
}

export function botSpecFor(match: Match, seat: Seat): BotSpec {
  const { game, options, seed } = match.header;
  return { game, options, seat, level: must(match.botAt(seat)), stream: botStream(seed, seat, match.length) };
}

async function create({ game, level, stream, ...seat }: BotSpec, readFile?: ReadFile): Promise<Bot> {
  const bots = await must(findGame(game)).bots();
  return must(bots.default[level]).create({ ...seat, readFile, chance: new Chance(stream) });
}

/** What a worker offers. A bot is made when first asked, and kept until its table is dismissed. */
export interface BotPool {
  decide(table: string, order: BotSpec, view: unknown): Promise<Decision>;
  dismiss(table: string): void;
  /** A whole match of bots. */
  playBots(setup: Setup): Promise<MatchResult>;
}

export function createBotPool(readFile?: ReadFile): BotPool {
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

/**
 * Asks a room on another thread, which `open` starts when it is first needed, and again once it has failed.
 * A failure rejects the questions under way: a race with one long promise would keep every decision in memory.
 */
export function restartOnFailure(open: (fail: (error: unknown) => void) => Pick<BotPool, "decide">): BotPool["decide"] {
  let room: Pick<BotPool, "decide"> | undefined;
  const waiting = new Set<(error: unknown) => void>();
  const fail = (error: unknown): void => {
    room = undefined;
    for (const reject of waiting) reject(error);
    waiting.clear();
  };
  return (table, order, view) =>
    new Promise((resolve, reject) => {
      room ??= open(fail);
      waiting.add(reject);
      room
        .decide(table, order, view)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
