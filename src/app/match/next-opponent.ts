// Suggests who to play next, after a match of one person against bots.

import type { BotLevel } from "../../kernel/bot.ts";
import type { Player } from "../../kernel/player.ts";
import type { PersonalResult } from "./outcome.ts";

/**
 * Returns the players with every bot one level stronger after a win, or one weaker after a loss. It is undefined if there
 * is no such level, or if the bots are not all of one level.
 */
export function withNextOpponents(
  players: readonly Player[],
  levels: readonly BotLevel[],
  result: PersonalResult,
): Player[] | undefined {
  const [level, ...others] = players.flatMap(({ bot }) => bot ?? []);
  if (!level || others.length !== players.length - 2 || others.some((other) => other !== level)) return undefined;
  const next =
    result === "won" || result === "lost" ? levels[levels.indexOf(level) + (result === "won" ? 1 : -1)] : undefined;
  return next && players.map((player) => (player.bot ? { name: "", bot: next } : player));
}
