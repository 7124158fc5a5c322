// Bots as characters: which of a game's characters plays a seat, and what it is called.

import type { BotLevel } from "../../kernel/bot.ts";
import type { Seat } from "../../kernel/game.ts";
import { namePlayers } from "../../kernel/language.ts";
import type { Player } from "../../kernel/player.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import type { Locale } from "../locale.ts";

/** A bot's place in its game's cast. Its name is item `index` of the game's list of texts `characters.<level>`. */
export interface Character {
  readonly level: BotLevel;
  /** Tells apart the bots of one level in a match, from 0. */
  readonly index: number;
}

export type Mood = "plain" | "glad" | "sad";

/** Returns undefined for a person's seat. */
export function characterAt(players: readonly Player[], seat: Seat): Character | undefined {
  const level = players[seat]?.bot;
  return level && { level, index: players.slice(0, seat).filter(({ bot }) => bot === level).length };
}

/** Like `namePlayers`, but a bot with no name takes its character's. Once the cast has run out, it is named by its level. */
export function nameSeats(players: readonly Player[], { t, list }: Pick<Locale, "t" | "list">, you?: Seat): string[] {
  const cast = players.map((player, seat) => {
    const character = characterAt(players, seat);
    if (!character || player.name) return player;
    return { ...player, name: list<string>(uncheckedKey(`characters.${character.level}`))[character.index] ?? "" };
  });
  return namePlayers(cast, t, you);
}
