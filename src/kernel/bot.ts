import type { GameTypes, ReadFile, Seat } from "./game.ts";
import type { Chance } from "./random.ts";

export const BOT_LEVELS = ["easy", "medium", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Decision<G extends GameTypes = GameTypes> {
  readonly move: G["move"];
  /** How long after it was asked the move is played. The arena's clock is virtual. */
  readonly afterMs?: number;
}

/** Made once per match, so it may hold a word list or a plan. It sees only its seat's view. */
export interface Bot<G extends GameTypes = GameTypes> {
  decide(view: G["view"]): Decision<G>;
}

export interface BotSeat<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly options: G["options"];
  /** A stream of its own, from which the match's seed cannot be worked out. */
  readonly chance: Chance;
  readonly readFile?: ReadFile;
  /** What it has learned of this player in earlier matches. It comes from storage, so the bot must check it. */
  readonly memory?: unknown;
}

export interface BotMaker<G extends GameTypes = GameTypes> {
  create(seat: BotSeat<G>): Bot<G> | Promise<Bot<G>>;
}

export type Bots<G extends GameTypes = GameTypes> = Partial<Record<BotLevel, BotMaker<G>>>;

/** The bots of one match, thinking on another thread. */
export interface BotRunner {
  decide(seat: Seat, view: unknown): Promise<Decision>;
  close(): void;
}
