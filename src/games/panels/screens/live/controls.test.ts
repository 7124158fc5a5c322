// Tests how key presses and drags become the engine's input, frame by frame.

import { expect, test } from "vitest";
import { LEFT, SWAP } from "../../rules/engine/input.ts";
import { TestBoard } from "../../testing/test-board.ts";
import { Controls } from "./controls.ts";

function dragged(diagram, row, from, to) {
  const board = new TestBoard(diagram);
  const controls = new Controls();
  controls.grab(board.stack, from + 0.5, row + 0.5);
  controls.dragTo(to + 0.5);
  controls.drop();
  while (board.now < 60) board.press(controls.read(board.stack));
  return board.rows;
}

test("presses shorter than a frame are all played, in order", () => {
  const { stack } = new TestBoard("......");
  const controls = new Controls();
  for (const key of [LEFT, LEFT, SWAP, SWAP]) {
    controls.press(key);
    controls.release(key);
  }
  expect(Array.from({ length: 7 }, () => controls.read(stack))).toEqual([LEFT, 0, LEFT, 0, SWAP, SWAP, 0]);
});

test.each([
  ["all the way", "RGBYP.", 0, 0, 3, ["GBYRP."]],
  ["no further than the edge", "RGBYP.", 0, 2, -4, ["BRGYP."]],
  ["as far as a garbage block", "RG###.", 0, 0, 5, ["GR###."]],
  ["as far as a hole", "R.....\nXX.XXX", 1, 0, 5, ["XXRXXX"]],
  ["nowhere from an empty cell", "R.G...", 0, 1, 2, ["R.G..."]],
])("a flick takes a panel %s", (_, diagram, row, from, to, rows) => {
  expect(dragged(diagram, row, from, to)).toEqual(rows);
});
