// The bots that run in a worker, in the browser or on the server. Each is created when first asked for a move.

import type { Bot, BotLevel, Decision } from "../kernel/bot.ts";
import type { GameTypes, MatchResult, ReadFile, Seat } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { botStream } from "../kernel/play-match.ts";
import { Chance, type Stream } from "../kernel/random.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { playBots } from "./bot-match.ts";
import { findGame } from "./games.ts";

/** All that it takes to create a bot, as plain data that can be sent to a worker. */
export interface BotSpec {
  readonly game: string;
  readonly level: BotLevel;
  readonly seat: Seat;
  readonly options: GameTypes["options"];
  readonly stream: Stream;
  readonly memory?: unknown;
  /** The content of the files that the options name, for a pool that cannot read them itself. */
  readonly files?: Readonly<Record<string, string>>;
}

export function botSpecFor(match: Match, seat: Seat): BotSpec {
  const { game, options, seed } = match.header;
  return { game, options, seat, level: must(match.botAt(seat)), stream: botStream(seed, seat, match.length) };
}

async function createBot({ game, level, stream, files, ...seat }: BotSpec, readOwnFile?: ReadFile): Promise<Bot> {
  const readFile: ReadFile | undefined = files ? async (id) => must(files[id]) : readOwnFile;
  const bots = await must(findGame(game)).bots();
  return must(bots.default[level]).create({ ...seat, readFile, chance: new Chance(stream) });
}

/** What the worker exposes. `key` names one match's bots, which are kept until it is released. */
export interface BotPool {
  decide(key: string, spec: BotSpec, view: unknown): Promise<Decision>;
  release(key: string): void;
  /** Plays a whole match between bots. */
  playBots(setup: Setup): Promise<MatchResult>;
}

export function createBotPool(readFile?: ReadFile): BotPool {
  const botsByKey = new Map<string, Promise<Bot>[]>();
  return {
    async decide(key, spec, view) {
      const bots = botsByKey.get(key) ?? [];
      botsByKey.set(key, bots);
      const bot = bots[spec.seat] ?? createBot(spec, readFile);
      bots[spec.seat] = bot;
      return (await bot).decide(view);
    },
    release: (key) => void botsByKey.delete(key),
    playBots: async (setup) => must((await playBots(setup)).result),
  };
}
