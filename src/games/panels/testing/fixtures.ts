// SameGame's setups and random legal moves, for the contract test that every game must pass.

import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import { pointAt, RAISE, SWAP } from "../rules/engine/input.ts";
import type { Panels } from "../rules/index.ts";
import { BUILT_IN_SETS } from "../rules/puzzles/built-in.ts";
import { maxSafeFrame } from "../rules/state.ts";

/** One frame of random input: mostly a swap low in the stack, and sometimes keys. */
export const randomInput = (chance) =>
  chance.happens(0.7) ? pointAt(chance.below(48)) | SWAP : chance.below(16) | (chance.happens(0.1) ? RAISE : 0);

const fixtures: Fixtures<Panels> = {
  setups: [
    { options: { level: 10 }, seats: 1 },
    { options: { level: 8, level2: 9 }, seats: 2 },
    { options: { mode: "versus", level: 10, bestOf: 3 }, seats: 2 },
  ],
  pageOptions: { campaign: { rival: "pip" }, puzzle: { puzzle: BUILT_IN_SETS[0].puzzles[0] } },

  // Every screen runs the engine itself, frame by frame, so a view holds all that the engine draws from.
  streamsInView: {
    "stacks.*.rows.stream": "The screen generates the rows that rise.",
    "stacks.*.freed.stream": "The screen generates the panels that a broken block turns into.",
    "stacks.*.series.key": "The screen deals the next round of a series.",
  },

  legalMove({ stacks }, seat, chance) {
    const from = stacks[seat].frame;
    const to = Math.min(from + 1 + chance.below(90), maxSafeFrame(stacks[1 - seat]));
    const frames = Array.from({ length: to - from }, (_, index) => from + 1 + index);
    return { from, to, changes: frames.filter(() => chance.happens(0.2)).map((at) => [at, randomInput(chance)]) };
  },
};

export default fixtures;
