// Tests how batches of input are checked and played, and that their order of arrival changes no result.

import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { randomInput } from "../testing/fixtures.ts";
import { filler } from "../testing/test-board.ts";
import { BLOCK, colourOf } from "./engine/cell.ts";
import { parseStack } from "./engine/diagram.ts";
import { RAISE } from "./engine/input.ts";
import { restore, snapshot, startStack } from "./engine/stack.ts";
import { step } from "./engine/step.ts";
import rules from "./index.ts";
import { maxSafeFrame } from "./state.ts";

const SEED = seedFromText("batch");
const idle = (current, seat, frames) => {
  const from = current.stacks[seat].frame;
  return accepted(rules.play(current, seat, { from, to: from + frames, changes: [] })).state;
};
const toppedOut = (...levels) => ({
  stacks: levels.map((level) => snapshot(parseStack(filler(12, "X....."), { level, rises: true }))),
});

test("each seat has its level, and the second has the first's by default", () => {
  const levels = (options) => rules.start(options, 2, SEED).stacks.map(({ level }) => level);
  expect([levels({ level: 4 }), levels({ level: 4, level2: 9 })]).toEqual([
    [4, 4],
    [4, 9],
  ]);
});

test.each([
  ["out-of-step", { from: 5, to: 10, changes: [] }],
  ["batch-length", { from: 0, to: 0, changes: [] }],
  ["batch-length", { from: 0, to: 301, changes: [] }],
  ["too-far-ahead", { from: 0, to: 61, changes: [] }],
  [
    "keys-out-of-order",
    {
      from: 0,
      to: 9,
      changes: [
        [3, 1],
        [3, 0],
      ],
    },
  ],
  ["keys-out-of-order", { from: 0, to: 9, changes: [[0, 1]] }],
  ["keys-out-of-order", { from: 0, to: 9, changes: [[10, 1]] }],
])("refuses as %s: %j", (code, batch) => {
  expect(rules.play(rules.start({ level: 1 }, 2, SEED), 0, batch)).toMatchObject({ error: { code } });
});

test("a batch with too many changes or an unknown input is malformed", () => {
  const valid = (changes) => v.is(rules.move, { from: 0, to: 9, changes });
  expect([[[1, 1]], Array(301).fill([1, 1]), [[1, 1 << 20]]].map(valid)).toEqual([true, false, false]);
});

test("the result waits until both stacks have reached the losing frame", () => {
  const first = idle(toppedOut(9, 5), 0, 30);
  expect([rules.outcome(first), rules.waitingFor(first)]).toEqual([undefined, [1]]);
  expect(rules.outcome(idle(first, 1, 10))).toBeUndefined();
  expect(rules.outcome(idle(first, 1, 11))).toMatchObject({ winners: [1] });
});

test("the earlier loss decides, though it is heard of later", () => {
  expect(rules.outcome(idle(idle(toppedOut(9, 5), 1, 60), 0, 60))).toMatchObject({ winners: [1] });
});

test("two losses in one frame are a draw, and a lone loss has no winner", () => {
  expect(rules.outcome(idle(idle(toppedOut(9, 9), 1, 60), 0, 60))).toMatchObject({ winners: [], draw: true });
  expect(rules.outcome(idle(toppedOut(9), 0, 60))).toEqual({ winners: [], reason: "topped-out" });
});

function scriptOf(seed, name) {
  const chance = new Chance(streamOf(seed, name));
  return Array.from({ length: 9000 }, () => (chance.happens(0.25) ? randomInput(chance) & ~RAISE : 0));
}

test("the order and the cut of the batches change neither the result nor the losing stack", () => {
  let landed = 0;
  const property = fc.property(fc.string(), (text) => {
    const seed = seedFromText(text);
    const scripts = [scriptOf(seed, "a"), scriptOf(seed, "b")];
    const [first, second] = ["one", "other"].map((order) => {
      const chance = new Chance(streamOf(seed, order));
      let current = rules.start({ level: 7 }, 2, seed);
      while (!rules.outcome(current)) {
        const seat = chance.pick(rules.waitingFor(current));
        const from = current.stacks[seat].frame;
        const to = Math.min(from + 1 + chance.below(120), maxSafeFrame(current.stacks[1 - seat]));
        const changes = scripts[seat].slice(from, to).map((input, index) => [from + 1 + index, input]);
        const { state, events } = accepted(rules.play(current, seat, { from, to, changes }));
        landed += events.filter(({ type }) => type === "block").length;
        current = JSON.parse(JSON.stringify(state));
      }
      const outcome = rules.outcome(current);
      return { outcome, loser: { ...current.stacks[1 - (outcome.winners[0] ?? 0)], inbox: [] } };
    });
    expect(second).toEqual(first);
  });
  fc.assert(property, { seed: 1, numRuns: 5 });
  expect(landed).toBeGreaterThan(0);
});

test("skipping a settled stack changes nothing, and blocks keep their cells", () => {
  const property = fc.property(fc.string(), (text) => {
    const seed = seedFromText(text);
    const quick = startStack(3, seed);
    quick.inbox = [3, 6, 4, 6, 5].map((width, index) => ({ width, height: width === 6 ? 3 : 1, due: 300 * index }));
    const slow = restore(snapshot(quick));
    for (const input of scriptOf(seed, "a").slice(0, 3000)) {
      slow.settled = false;
      step(slow, input);
      step(quick, input);
      const area = quick.blocks.reduce((sum, { row, width, height }) => sum + width * Math.min(height, 13 - row), 0);
      if (quick.cells.filter((cell) => colourOf(cell) === BLOCK).length !== area) expect.fail(`Frame ${quick.frame}`);
    }
    expect({ ...quick, settled: false }).toEqual({ ...slow, settled: false });
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
