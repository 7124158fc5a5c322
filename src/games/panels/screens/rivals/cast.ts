// Which of the eight rivals plays a bot's seat.

import type { BotLevel } from "../../../../kernel/bot.ts";
import type { Seat } from "../../../../kernel/game.ts";
import type { Player } from "../../../../kernel/player.ts";
import { characterAt } from "../../../../ui/characters/character.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";

/** In the order of the texts `characters.<level>`. */
const CAST: Readonly<Record<BotLevel, readonly Rival[]>> = {
  easy: ["pip", "brisa"],
  medium: ["ember", "tock"],
  expert: ["umbra", "gale"],
};

/** Returns undefined for a person's seat. The story seats its bots under their own names. */
export function rivalAt(players: readonly Player[], seat: Seat): Rival | undefined {
  const character = characterAt(players, seat);
  if (!character) return undefined;
  const name = players[seat]?.name.toLowerCase();
  return RIVALS.find((rival) => rival === name) ?? CAST[character.level][character.index];
}
