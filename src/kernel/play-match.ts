// Plays a whole match between bots, on a virtual clock. The arena, the library and the tests use it.

import type { AsyncBot, AsyncBotMaker, BotLevel, Bots } from "./bot.ts";
import type { GameTypes, Rules, Seat } from "./game.ts";
import { Match } from "./match.ts";
import { cutName, type Player } from "./player.ts";
import { Chance, type Seed, type Stream, streamOf } from "./random.ts";
import { must } from "./result.ts";
import { Scheduler } from "./scheduler.ts";

/** Returns a bot's random stream. `length` is the record's when the bot is created, so that a resumed bot does not repeat its draws. */
export function botStream(seed: Seed, seat: Seat, length = 0): Stream {
  return streamOf(seed, `bot/${seat}/${length}`);
}

/** Plays a match of bots on a virtual clock, to its end or until it has `maxLength` entries. Bots are asked one at a time. */
export async function playOut<G extends GameTypes>(
  match: Match<G>,
  bots: readonly AsyncBot<G>[],
  maxLength = Number.POSITIVE_INFINITY,
): Promise<void> {
  const scheduler = new Scheduler(match, () => true);
  while (!match.outcome && match.length < maxLength) {
    for (const { seat, view, answer } of scheduler.botRequests(match.elapsed))
      answer(await must(bots[seat]).decide(view));
    must(scheduler.next()).run();
  }
}

export interface PlayableGame<G extends GameTypes> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
}

type LevelOrMaker<G extends GameTypes> = BotLevel | AsyncBotMaker<G>;

interface MatchChoices<G extends GameTypes> {
  readonly options?: Partial<G["options"]>;
  readonly seed?: Seed;
}

function playerOf(bot: BotLevel | Pick<AsyncBotMaker, "name">): Player {
  if (typeof bot === "string") return { name: "", bot };
  return bot.name ? { name: cutName(String(bot.name)), program: true } : { name: "" };
}

/**
 * Starts a match, and creates a bot for each seat. It throws at a refused option. The bots' random numbers come from
 * `botSeed`, which by default is the match's. @internal
 */
export async function seatBots<G extends GameTypes>(
  { id: game, rules, bots }: PlayableGame<G>,
  seats: readonly LevelOrMaker<NoInfer<G>>[],
  { options = {}, seed }: MatchChoices<G> = {},
  botSeed?: Seed,
): Promise<{ match: Match<G>; bots: AsyncBot<G>[] }> {
  const started = Match.start(rules, { game, options, players: seats.map(playerOf), seed });
  if (!started.ok) throw new Error(`The match cannot start: ${JSON.stringify(started.error)}`);
  const match = await started.value.prepare();
  const seated = seats.map((bot, seat) => {
    const maker = typeof bot === "string" ? bots[bot] : bot;
    if (!maker) throw new Error(`This game has no bot “${bot}”`);
    return maker.create({
      seat,
      options: match.options,
      chance: new Chance(botStream(botSeed ?? match.header.seed, seat)),
    });
  });
  return { match, bots: await Promise.all(seated) };
}

/** Seats the game's own bots, by level, or any others, and plays a whole match. It throws at a refused option or move. */
export async function playMatch<G extends GameTypes>(
  game: PlayableGame<G>,
  seats: readonly LevelOrMaker<NoInfer<G>>[],
  choices: MatchChoices<G> = {},
): Promise<Match<G>> {
  const { match, bots } = await seatBots(game, seats, choices);
  await playOut(match, bots);
  return match;
}
