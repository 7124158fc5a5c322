import type { BotLevel } from "./bot.ts";
import type { Seat } from "./game.ts";

export const NAME_LENGTH = 24;

/** With an empty name, the screen calls the player "You", "Player 2" or by the bot's level. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
}

export function peopleAmong(players: readonly Player[]): Seat[] {
  return players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}

/** The seat of the one person among bots, if there is just one. */
export function onlyPerson(players: readonly Player[]): Seat | undefined {
  const people = peopleAmong(players);
  return people.length === 1 ? people[0] : undefined;
}
