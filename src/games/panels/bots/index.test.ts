// Tests SameGame's bots: their speed limits, that they use no hidden rows, their timing, and each rival's style.

import { describe, expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { parseStack } from "../rules/engine/diagram.ts";
import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../rules/engine/input.ts";
import { snapshot } from "../rules/engine/stack.ts";
import rules from "../rules/index.ts";
import { RIVALS } from "../rules/rivals.ts";
import { batchesOf, measureStyle, playBotMatch, playOn, seatBot } from "../testing/bot-match.ts";

const pressesOf = (match, seat) =>
  batchesOf(match, seat).flatMap(({ changes }) => changes.filter(([, input]) => input !== 0));

function mostInASecond(presses) {
  return Math.max(...presses.map(([from]) => presses.filter(([at]) => at >= from && at < from + 60).length));
}

/** Returns the stack after an expert has played a diagram for this many frames. */
function afterExpert(diagram, frames) {
  const bot = seatBot(playBotMatch(["expert"], "diagram", { seconds: 0 }), 0);
  let state = { stacks: [snapshot(parseStack(diagram))] };
  const end = state.stacks[0].frame + frames;
  while (state.stacks[0].frame < end) state = accepted(rules.play(state, 0, bot.decide(state).move)).state;
  return state.stacks[0];
}

test.for([
  ["easy", undefined, 3],
  ["easy", "umbra", 3],
  ["medium", "gale", 7],
  ["expert", "gale", 10],
  ["expert", undefined, 15],
])("%s, as %s, taps single keys, at most %i a second, even across resumes", ([level, rival, most]) => {
  const match = playBotMatch([level], "keys", { seconds: 20, ...(rival && { rival }) });
  for (let resumes = 0; resumes < 10; resumes++) playOn(match, 1);
  const presses = pressesOf(match, 0);
  expect([UP, DOWN, LEFT, RIGHT, SWAP, RAISE]).toEqual(expect.arrayContaining(presses.map(([, input]) => input)));
  expect(mostInASecond(presses)).toBeLessThanOrEqual(most);
  expect(mostInASecond(presses)).toBeGreaterThan(most / 2);
});

test("the rows still to come change no decision", () => {
  const match = playBotMatch(["expert", "expert"], "secrets", { seconds: 0 });
  const [bot, twin, rival] = [0, 0, 1].map((seat) => seatBot(match, seat));
  const stream = streamOf(seedFromText("another"), "rows");
  const withOtherStreams = (stack) => ({
    ...stack,
    rows: { ...stack.rows, stream },
    freed: { ...stack.freed, stream },
  });
  while (!match.outcome && match.elapsed < 60_000) {
    const [seat] = match.waitingFor.toSorted((a, b) => match.state.stacks[a].frame - match.state.stacks[b].frame);
    const view = match.view(seat);
    const decision = (seat === 0 ? bot : rival).decide(view);
    if (seat === 0) expect(twin.decide({ stacks: view.stacks.map(withOtherStreams) })).toEqual(decision);
    accepted(match.play(seat, decision.move, rules.realTime.reach(decision.move)));
  }
  expect(match.state.stacks[0].freed.row, "a block was broken").not.toEqual([]);
});

describe("time", () => {
  test("a record's times are those of its frames", () => {
    const { entries } = playBotMatch(["medium", "easy"], "times", { seconds: 15 }).record;
    expect(entries.map(({ at }) => at)).toEqual(entries.map(({ move }) => rules.realTime.reach(move)));
  });

  test("a bot that trails its rival catches up at once", () => {
    const match = playBotMatch(["easy", "easy"], "late", { seconds: 0 });
    accepted(match.play(0, { from: 0, to: 45, changes: [] }, 750));
    expect(seatBot(match, 1).decide(match.view(1)).afterMs).toBe(0);
  });

  test("a saved match goes on, through every round", () => {
    const saved = playBotMatch(["expert", "easy"], "rounds", { seconds: 10, bestOf: 3 }).record;
    expect(playOn(accepted(Match.replay(rules, saved))).stats.rounds).toEqual([2, 0]);
  });

  test("a time attack is played to its end", () => {
    expect(playBotMatch(["easy"], "time", { mode: "time", level: 1 }).outcome.reason).toBe("time-up");
  });
});

describe("an expert", () => {
  test("breaks a block rather than take a nearer three", () => {
    expect(afterExpert("######\nRBRYPR\nYGGPGB", 60).blocks[0].breaking).toBeGreaterThan(0);
  });

  test("flattens a tower", () => {
    const { cells } = afterExpert("..R...\n..G...\n..B...\n..Y...\n..P...\n..C...", 400);
    expect(cells.findLastIndex(Boolean)).toBeLessThan(18);
  });
});

test("each rival has a way of playing", () => {
  const all = Object.fromEntries(RIVALS.map((rival) => [rival, measureStyle(rival, 3, 60)]));
  const leader = (rivals, measure) => rivals.toSorted((a, b) => measure(all[b]) - measure(all[a]))[0];
  const [easy, medium, expert] = [RIVALS.slice(0, 3), RIVALS.slice(3, 6), RIVALS.slice(6)];
  const comboShare = ({ combos, matches }) => combos / matches;
  const linkShare = ({ links, matches }) => links / matches;
  expect(all.pip.raises).toBe(0);
  expect(comboShare(all.pip) + linkShare(all.pip)).toBeLessThan(0.15);
  expect(leader(easy, ({ roughness }) => -roughness)).toBe("moss");
  expect(leader(easy, ({ height }) => height)).toBe("brisa");
  expect(leader(medium, comboShare)).toBe("tock");
  expect(leader(medium, linkShare)).toBe("ember");
  expect(leader(medium, ({ height }) => -height)).toBe("nacre");
  expect(leader(expert, comboShare)).toBe("gale");
  expect(leader(RIVALS, ({ bestChain }) => bestChain)).toBe("umbra");
});
