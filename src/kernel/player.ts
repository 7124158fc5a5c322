import type { BotLevel } from "./bot.ts";

export const NAME_LENGTH = 24;

/** With an empty name, the screen calls the player "You", "Player 2" or by the bot's level. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
}
