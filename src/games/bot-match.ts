import type { Bot } from "../kernel/bot.ts";
import { Match } from "../kernel/match.ts";
import { botStream, playOut } from "../kernel/play-out.ts";
import { Chance } from "../kernel/random.ts";
import type { Setup } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { findGame } from "./index.ts";

/** Plays a match in which every seat has a bot, on a virtual clock. `watch` may wrap each bot, as to time it. */
export async function playBots(setup: Setup, watch = (bot: Bot): Bot => bot): Promise<Match> {
  const game = must(findGame(setup.game));
  const [rules, makers] = await Promise.all([game.rules(), game.bots()]);
  const started = Match.start(rules.default, setup);
  if (!started.ok) throw new Error(`It cannot start: ${started.error.code}`);
  const match = await started.value.prepare();
  const { options, seed, players } = match.header;
  const bots = await Promise.all(
    players.map(({ bot }, seat) =>
      must(makers.default[must(bot)]).create({ seat, options, chance: new Chance(botStream(seed, seat)) }),
    ),
  );
  playOut(match, bots.map(watch));
  return match;
}
