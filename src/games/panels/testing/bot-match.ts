// Helpers for tests and benchmarks that let SameGame's bots play matches, and measure how they play.

import { Match } from "../../../kernel/match.ts";
import { botStream } from "../../../kernel/play-match.ts";
import { Chance, seedFromText } from "../../../kernel/random.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import bots from "../bots/index.ts";
import { RIVAL_SETTINGS } from "../ladder.ts";
import { RAISE } from "../rules/engine/input.ts";
import { startStack } from "../rules/engine/stack.ts";
import { step } from "../rules/engine/step.ts";
import rules from "../rules/index.ts";

export function seatBot(match, seat) {
  const chance = new Chance(botStream(match.record.seed, seat, match.length));
  return bots[match.botAt(seat)].create({ seat, options: match.options, chance });
}

/** Seats new bots, and plays to the end or for so many seconds. It throws at a refused move. */
export function playOn(match, seconds = Number.POSITIVE_INFINITY) {
  const seated = match.players.map((_, seat) => seatBot(match, seat));
  const scheduler = new Scheduler(match);
  const until = match.elapsed + seconds * 1000;
  while (!match.outcome && match.elapsed < until) {
    for (const { seat, view, answer } of scheduler.botRequests(match.elapsed)) answer(seated[seat].decide(view));
    scheduler.next().run();
  }
  return match;
}

/** Plays a match between bots, at level 5 unless the options say otherwise. */
export function playBotMatch(levels, label, { seconds, ...options } = {}) {
  const players = levels.map((bot) => ({ name: bot, bot }));
  const setup = { game: "panels", options: { level: 5, ...options }, players, seed: seedFromText(label) };
  return playOn(accepted(Match.start(rules, setup)), seconds);
}

/** Plays a campaign match in which a bot, in its usual style, takes the person's seat. */
export function playCampaignMatch(rival, level, label) {
  const { bot, level: ownLevel, level2 } = RIVAL_SETTINGS[rival];
  const levels = { level: ownLevel, level2 };
  const players = [{ name: "" }, { name: rival, bot }];
  const setup = { game: "panels", options: { rival, ...levels }, players, seed: seedFromText(label) };
  const match = accepted(Match.start(rules, setup));
  const chance = new Chance(botStream(match.record.seed, 0));
  const seated = [bots[level].create({ seat: 0, options: levels, chance }), seatBot(match, 1)];
  while (!match.outcome) {
    const [seat] = match.waitingFor.toSorted((a, b) => match.state.stacks[a].frame - match.state.stacks[b].frame);
    const { move } = seated[seat].decide(match.view(seat));
    accepted(match.play(seat, move, rules.realTime.reach(move)));
  }
  return match;
}

export const batchesOf = (match, seat) =>
  match.record.entries.filter((entry) => entry.seat === seat).map(({ move }) => move);

/** Replays a one-player match frame by frame, and calls `watch` after each frame. */
export function replayAlone(match, watch, listener) {
  const stack = startStack(match.options.level, match.record.seed);
  const inputs = new Map(batchesOf(match, 0).flatMap(({ changes }) => changes));
  while (stack.frame < match.state.stacks[0].frame) {
    const input = inputs.get(stack.frame + 1) ?? stack.held;
    step(stack, input, undefined, listener);
    watch(stack, input);
  }
  return stack;
}

/** Measures how a rival plays alone: counts over all the games, and the mean shape of its stack. */
export function measureStyle(rival, games, seconds) {
  const stats = { matches: 0, combos: 0, links: 0, bestChain: 0, raises: 0, keys: 0, height: 0, roughness: 0 };
  const matched = (size, link) => {
    stats.matches++;
    if (size > 3) stats.combos++;
    if (link > 0) stats.links++;
    stats.bestChain = Math.max(stats.bestChain, link);
  };
  let samples = 0;
  const watch = ({ cells, frame }, input) => {
    if (input !== 0) stats.keys++;
    if (input === RAISE) stats.raises++;
    if (frame % 60 !== 0) return;
    const heights = [0, 1, 2, 3, 4, 5].map((column) => cells.filter((cell, at) => cell && at % 6 === column).length);
    stats.height += Math.max(...heights);
    stats.roughness += Math.max(...heights) - Math.min(...heights);
    samples++;
  };
  for (let game = 0; game < games; game++) {
    replayAlone(playBotMatch([RIVAL_SETTINGS[rival].bot], `habits ${game}`, { rival, seconds, level: 3 }), watch, {
      matched,
    });
  }
  return { ...stats, height: stats.height / samples, roughness: stats.roughness / samples };
}
