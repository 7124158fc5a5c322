// Tests the time attack, matches of several rounds, and each mode's score category.

import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { randomInput } from "../testing/fixtures.ts";
import rules from "./index.ts";
import { maxSafeFrame } from "./state.ts";

const SEED = seedFromText("modes");

/** Plays to the end, in batches whose order and cut come from `order`, saving after each. */
function finish(start, scripts = [[], []], order = "") {
  const chance = new Chance(streamOf(SEED, order));
  const rounds = new Map();
  let current = start;
  for (let batches = 0; batches < 3000 && !rules.outcome(current); batches++) {
    const seat = chance.pick(rules.waitingFor(current));
    const from = current.stacks[seat].frame;
    const to = Math.min(from + 1 + chance.below(120), maxSafeFrame(current.stacks[1 - seat]));
    const changes = scripts[seat].slice(from, to).map((input, index) => [from + 1 + index, input]);
    current = JSON.parse(JSON.stringify(accepted(rules.play(current, seat, { from, to, changes })).state));
    const { start, series, cells } = current.stacks[seat];
    if (!rounds.has(series?.round)) rounds.set(series?.round, { start, cells: cells.join() });
  }
  return { outcome: rules.outcome(current), stats: rules.stats(current), rounds: [...rounds.values()] };
}

test("a time attack ends after two minutes, unless the stack tops out first", () => {
  const ends = (level) => finish(rules.start({ mode: "time", level }, 1, SEED));
  const [stack] = rules.start({ mode: "time", level: 1 }, 1, SEED).stacks;
  expect(finish({ stacks: [{ ...stack, stop: 9000 }] })).toMatchObject({
    outcome: { winners: [], reason: "time-up" },
    stats: { seconds: [120] },
  });
  expect(ends(10).outcome.reason).toBe("topped-out");
});

test.each([
  [3, 9, { winners: [1], reason: "most-rounds" }, [0, 2]],
  [5, 9, { winners: [1], reason: "most-rounds" }, [0, 3]],
  [3, 10, { winners: [], draw: true }, [2, 2]],
])("best of %i, idle, level 10 against %i", (bestOf, level2, outcome, won) => {
  const played = finish(rules.start({ bestOf, level: 10, level2 }, 2, SEED));
  expect(played).toMatchObject({ outcome, stats: { rounds: won } });
  expect(new Set(played.rounds.map(({ cells }) => cells)).size).toBe(won[1]);
});

test.each(["a", "b", "c"])("the order of the batches changes no round and no stat (%s)", (name) => {
  const chance = new Chance(streamOf(SEED, name));
  const scripts = [0, 1].map(() => Array.from({ length: 9000 }, () => (chance.happens(0.3) ? randomInput(chance) : 0)));
  const [first, second] = ["one", "other"].map((order) => {
    const { rounds, ...result } = finish(rules.start({ bestOf: 5, level: 10 }, 2, SEED), scripts, order);
    return { ...result, starts: rounds.map(({ start }) => start) };
  });
  expect(Math.max(...first.stats.rounds)).toBe(3);
  expect(second).toEqual(first);
});

test("each mode, length of match and the campaign have a category of their own", () => {
  const categories = [
    [{}, 1],
    [{ mode: "time" }, 1],
    [{}, 2],
    [{ bestOf: 3 }, 2],
    [{ rival: "pip" }, 2],
  ].map(([options, seats]) => JSON.stringify(rules.scoring({ level: 3, bestOf: 1, ...options }, seats).mode));
  expect(new Set(categories).size).toBe(categories.length);
});
