// Which matches a league plays.

import type { GameTypes, Rules } from "../../kernel/game.ts";
import { cutName } from "../../kernel/player.ts";
import type { Competitor, Series } from "../arena/job.ts";

/** In a contest, the bots play each other in pairs. In a team, each plays with copies of itself. */
export type LeagueKind = "contest" | "solo" | "team";

export function kindOf(rules: Rules, options: GameTypes["options"]): LeagueKind {
  if (rules.cooperative) return "team";
  return rules.seats(options).max === 1 ? "solo" : "contest";
}

export function scheduleOf(kind: LeagueKind, bots: readonly Competitor[], seats: number, games: number): Series[] {
  if (kind !== "contest")
    return bots.map((bot) => ({ name: cutName(bot.name), bots: Array(seats).fill(bot), games, gamesPerDeal: 1 }));
  return bots.flatMap((bot, index) =>
    bots.slice(index + 1).map((other, distance) => {
      // With an odd number of games, one of the two starts once more. Each bot is that one in about half of its pairs.
      const pair = distance % 2 === 0 ? [bot, other] : [other, bot];
      return { name: pair.map(({ name }) => cutName(name)).join("-vs-"), bots: pair, games, gamesPerDeal: 2 };
    }),
  );
}
