import { Agenda } from "../../../kernel/agenda.ts";
import { Match } from "../../../kernel/match.ts";
import { botStream } from "../../../kernel/play-out.ts";
import { Chance, seedFromText } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import bots from "../bots/index.ts";
import rules from "../rules/index.ts";

export function seatBot(match, seat) {
  const chance = new Chance(botStream(match.record.seed, seat, match.length));
  return bots[match.botAt(seat)].create({ seat, options: match.options, chance });
}

/** Seats new bots, and plays to the end or for so many seconds. It throws at a refused move. */
export function playOn(match, seconds = Number.POSITIVE_INFINITY) {
  const seated = match.players.map((_, seat) => seatBot(match, seat));
  const agenda = new Agenda(match);
  const until = match.elapsed + seconds * 1000;
  while (!match.outcome && match.elapsed < until) {
    for (const { seat, view, answer } of agenda.questions(match.elapsed)) answer(seated[seat].decide(view));
    agenda.next().keep();
  }
  return match;
}

/** A match between bots, at level 5 unless the options say otherwise. */
export function playTrial(levels, label, { seconds, ...options } = {}) {
  const players = levels.map((bot) => ({ name: bot, bot }));
  const setup = { game: "panels", options: { level: 5, ...options }, players, seed: seedFromText(label) };
  return playOn(accepted(Match.start(rules, setup)), seconds);
}

export const batchesOf = (match, seat) =>
  match.record.entries.filter((entry) => entry.seat === seat).map(({ move }) => move);
