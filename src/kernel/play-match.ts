// Plays a whole match between bots, on a virtual clock. The arena, the library and the tests use it.

import type { Bot, BotLevel, BotMaker, Bots } from "./bot.ts";
import type { GameTypes, Rules, Seat } from "./game.ts";
import { Match } from "./match.ts";
import { Chance, type Seed, type Stream, streamOf } from "./random.ts";
import { must } from "./result.ts";
import { Scheduler } from "./scheduler.ts";

/** Returns a bot's random stream. `length` is the record's when the bot is created, so that a resumed bot does not repeat its draws. */
export function botStream(seed: Seed, seat: Seat, length = 0): Stream {
  return streamOf(seed, `bot/${seat}/${length}`);
}

/** Plays a match of bots to its end, on a virtual clock. */
export function playOut<G extends GameTypes>(match: Match<G>, bots: readonly Bot<G>[]): void {
  const scheduler = new Scheduler(match, () => true);
  while (!match.outcome) {
    for (const { seat, view, answer } of scheduler.botRequests(match.elapsed)) answer(must(bots[seat]).decide(view));
    must(scheduler.next()).run();
  }
}

export interface PlayableGame<G extends GameTypes> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
}

/** Seats the game's own bots, by level, or any others, and plays a whole match. It throws at a refused option or move. */
export async function playMatch<G extends GameTypes>(
  { id: game, rules, bots }: PlayableGame<G>,
  seats: readonly (BotLevel | BotMaker<NoInfer<G>>)[],
  { options = {}, seed }: { readonly options?: Partial<G["options"]>; readonly seed?: Seed } = {},
): Promise<Match<G>> {
  const players = seats.map((bot) => (typeof bot === "string" ? { name: "", bot } : { name: "" }));
  const started = Match.start(rules, { game, options, players, seed });
  if (!started.ok) throw new Error(`The match cannot start: ${JSON.stringify(started.error)}`);
  const match = await started.value.prepare();
  const seated = seats.map((bot, seat) => {
    const maker = typeof bot === "string" ? bots[bot] : bot;
    if (!maker) throw new Error(`This game has no bot “${bot}”`);
    return maker.create({ seat, options: match.options, chance: new Chance(botStream(match.header.seed, seat)) });
  });
  playOut(match, await Promise.all(seated));
  return match;
}
