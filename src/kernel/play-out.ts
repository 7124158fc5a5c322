import { Agenda } from "./agenda.ts";
import type { Bot } from "./bot.ts";
import type { GameTypes, Seat } from "./game.ts";
import type { Match } from "./match.ts";
import { type Seed, type Stream, streamOf } from "./random.ts";
import { must } from "./result.ts";

/** `length` is the match's when the bot sits down, so that a resumed bot does not repeat its draws. */
export function botStream(seed: Seed, seat: Seat, length = 0): Stream {
  return streamOf(seed, `bot/${seat}/${length}`);
}

/** Plays a match of bots to its end, on a virtual clock. */
export function playOut<G extends GameTypes>(match: Match<G>, bots: readonly Bot<G>[]): void {
  const agenda = new Agenda(match);
  while (!match.outcome) {
    for (const { seat, view, answer } of agenda.questions(match.elapsed)) answer(must(bots[seat]).decide(view));
    must(agenda.next()).keep();
  }
}
