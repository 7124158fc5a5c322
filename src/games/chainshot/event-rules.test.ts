import { expect, test } from "vitest";
import { accepted } from "../../kernel/testing/random-play.ts";
import eventRules from "./event-rules.ts";
import { positionOf } from "./rules/position.ts";
import { remove, startState } from "./rules/state.ts";

// Each position is its columns, from the bottom up.
test.each([
  ["stuck", [[0], [0], [0], [1], [2], [1], [2], [1], [2], [1], [2], [1]], 1],
  ["cleared", [[0], [0], [0]], 1001],
])("a race that ends %s has the bonus, but no penalty", (_, columns, score) => {
  const { state } = accepted(remove(startState(positionOf(columns)), { row: 0, column: 0 }));
  expect([state.over, eventRules.raceScore(state).score]).toEqual([true, score]);
});
