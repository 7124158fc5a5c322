// A player as a record names them: a name, and a level if it is a bot.

import type { BotLevel } from "./bot.ts";
import type { Seat } from "./game.ts";

export const NAME_LENGTH = 24;

/** With an empty name, the screen calls the player "You", "Player 2" or by the bot's level. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
  /** The player is someone's own bot, and not a built-in one. The referee treats it as it does a person. */
  readonly program?: boolean;
}

/** Cuts a text to the length of a name, and never in the middle of a character. */
export function cutName(text: string): string {
  return text.slice(0, NAME_LENGTH).replace(/\p{Surrogate}$/u, "");
}

export function peopleAmong(players: readonly Player[]): Seat[] {
  return players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}

/** The seat to call "You": the only one played from here, unless its player has a name. */
export function youAmong(players: readonly Player[], own: readonly Seat[] = peopleAmong(players)): Seat | undefined {
  const [seat] = own;
  return seat !== undefined && own.length === 1 && !players[seat]?.name ? seat : undefined;
}
