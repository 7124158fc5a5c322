import type { Remote } from "comlink";
import { useMemo } from "react";
import type { BotPool } from "../../catalog/bot-pool.ts";
import type { BotLevel } from "../../kernel/bot.ts";
import type { MatchResult } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { useWorker } from "../../ui/use-worker.ts";
import { spawnBotWorker } from "./clients/worker-bots.ts";

/**
 * Has a bot play the same deal in each person's seat, in a worker. Returns undefined while it plays, and null if it
 * fails, since the player's own result must still be shown.
 */
export function useBotResult(match: Match, level: BotLevel | undefined): MatchResult | null | undefined {
  const request = useMemo(() => {
    const { game, options, seed } = match.header;
    const players = match.players.map(({ bot = level }) => ({ name: "", bot }));
    return level && ((pool: Remote<BotPool>) => pool.playBots({ game, options, seed, players }));
  }, [match, level]);
  return useWorker<BotPool, MatchResult | null>(spawnBotWorker, request, null);
}
