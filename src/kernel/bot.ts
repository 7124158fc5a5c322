// The contract of a bot: a computer player that gets its seat's view of a match and returns a move.

import type { GameTypes, ReadFile, Seat } from "./game.ts";
import type { Chance } from "./random.ts";

export const BOT_LEVELS = ["easy", "medium", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Decision<G extends GameTypes = GameTypes> {
  readonly move: G["move"];
  /** How long after it was asked the move is played. The arena's clock is virtual. */
  readonly afterMs?: number;
}

/** A bot is created once per match, so it may keep a word list or a plan. It sees only its seat's view. */
export interface Bot<G extends GameTypes = GameTypes> {
  decide(view: G["view"]): Decision<G>;
}

export interface BotSeat<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly options: G["options"];
  /** The bot's own random numbers, from which the match's seed cannot be worked out. */
  readonly chance: Chance;
  readonly readFile?: ReadFile;
  /** What the bot has learned of this player in earlier matches. It comes from storage, so the bot must check it. */
  readonly memory?: unknown;
}

export interface BotMaker<G extends GameTypes = GameTypes> {
  /** What the records of its matches call it. A built-in bot goes by its level. */
  readonly name?: string;
  create(seat: BotSeat<G>): Bot<G> | Promise<Bot<G>>;
}

/** A bot whose `decide` may return a promise. The built-in bots all answer at once. */
export interface AsyncBot<G extends GameTypes = GameTypes> {
  decide(view: G["view"]): Decision<G> | Promise<Decision<G>>;
}

export interface AsyncBotMaker<G extends GameTypes = GameTypes> extends Pick<BotMaker, "name"> {
  create(seat: BotSeat<G>): AsyncBot<G> | Promise<AsyncBot<G>>;
}

export type Bots<G extends GameTypes = GameTypes> = Partial<Record<BotLevel, BotMaker<G>>>;

/** Runs the bots of one match on another thread. */
export interface BotRunner {
  decide(seat: Seat, view: unknown): Promise<Decision>;
  close(): void;
}
