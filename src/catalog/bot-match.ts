import type { Bot, BotMaker } from "../kernel/bot.ts";
import type { Match } from "../kernel/match.ts";
import { playMatch } from "../kernel/play-match.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { findGame } from "./games.ts";

/** Plays a match in which every seat has a bot, on a virtual clock. `watch` may wrap each bot, for example to time it. */
export async function playBots(setup: Setup, watch = (bot: Bot): Bot => bot): Promise<Match> {
  const game = must(findGame(setup.game));
  const [rules, makers] = await Promise.all([game.rules(), game.bots()]);
  const watched = Object.entries(makers.default).map(([level, { create }]): [string, BotMaker] => [
    level,
    { create: async (seat) => watch(await create(seat)) },
  ]);
  const levels = setup.players.map(({ bot }) => must(bot));
  return playMatch({ id: game.id, rules: rules.default, bots: Object.fromEntries(watched) }, levels, setup);
}
