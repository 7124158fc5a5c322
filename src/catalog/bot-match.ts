import type { GameTypes } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { type PlayableGame, playMatch } from "../kernel/play-match.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { findGame } from "./games.ts";

export async function loadPlayableGame(id: string): Promise<PlayableGame<GameTypes>> {
  const game = must(findGame(id));
  const [rules, bots] = await Promise.all([game.rules(), game.bots()]);
  return { id, rules: rules.default, bots: bots.default };
}

/** Plays a match in which every seat has a built-in bot, on a virtual clock. */
export async function playBots(setup: Setup): Promise<Match> {
  const levels = setup.players.map(({ bot }) => must(bot));
  return playMatch(await loadPlayableGame(setup.game), levels, setup);
}
