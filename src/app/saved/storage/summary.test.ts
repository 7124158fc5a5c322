// Tests when a saved match counts as begun, and so is offered to be continued.

import { expect, test } from "vitest";
import { SWAP } from "../../../games/panels/rules/engine/input.ts";
import rules from "../../../games/panels/rules/index.ts";
import { accepted, startTestMatch } from "../../../kernel/testing/random-play.ts";
import { toSavedMatch } from "./summary.ts";

test("a puzzle is offered to be continued from its first swap, and not for the time that has run", async () => {
  const options = { mode: "puzzle", puzzle: { type: "moves", moves: 2, stack: "123456" } };
  const match = await startTestMatch(rules, { options, seats: 1 }, "puzzle");
  const isOpen = () => toSavedMatch(match.record, match).summary.open === 1;
  accepted(match.play(0, { from: 180, to: 240, changes: [] }, 1000));
  expect(isOpen()).toBe(false);
  accepted(match.play(0, { from: 240, to: 300, changes: [[241, SWAP]] }, 2000));
  expect(isOpen()).toBe(true);
});
