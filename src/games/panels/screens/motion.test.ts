// Tests of how the renderer eases the engine's falls.
import { expect, test } from "vitest";
import { parseStack } from "../rules/engine/diagram.ts";
import { step } from "../rules/engine/step.ts";
import { Motion } from "./motion.ts";

/** Plays a board, and calls `watch` each time that it would be drawn. */
function play(diagram, framesPerDraw, watch) {
  const [stack, motion] = [parseStack(diagram), new Motion()];
  motion.reset(stack);
  for (let draw = 0; draw < 200; draw++) {
    for (let frame = 0; frame < framesPerDraw; frame++) step(stack, 0);
    motion.follow(stack, framesPerDraw, 0);
    watch(stack, motion);
  }
  return motion;
}

test.each([1, 3, 10])("a panel that falls %i rows gathers speed, and lands once", (rows) => {
  const heights = [];
  let landings = 0;
  const motion = play(`R . . . . .${"\n. . . . . .".repeat(rows)}`, 1, ({ cells }, { falls, landed }) => {
    const index = cells.findIndex(Boolean);
    heights.push(index / 6 + (falls[index]?.lag ?? 0));
    landings += Number(landed);
  });
  const drops = heights.slice(1).map((height, frame) => heights[frame] - height);
  const inAir = drops.filter((drop) => drop !== 0).slice(0, -1);
  expect(inAir[0]).toBeLessThan(0.2);
  expect(inAir).toEqual(inAir.toSorted((a, b) => a - b));
  expect(inAir.length).toBeLessThanOrEqual(rows + 5);
  expect([heights.at(-1), landings, motion.moving]).toEqual([0, 1, false]);
});

test.each([1, 4])("each cleared panel poppedPanels once, at %i frames a draw", (framesPerDraw) => {
  const popped = [];
  play("G G . . . .\nR R R . . .", framesPerDraw, (_, { poppedPanels }) =>
    popped.push(...poppedPanels.filter(({ age }) => age < framesPerDraw).map(({ cell }) => cell)),
  );
  expect(popped).toEqual([0, 1, 2]);
});
