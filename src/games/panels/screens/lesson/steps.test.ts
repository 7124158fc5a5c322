// Tests the steps of SameGame's lesson.

import { describe, expect, test } from "vitest";
import { pointAt, SWAP, UP } from "../../rules/engine/input.ts";
import { LessonAttempt, STEPS } from "./steps.ts";

function statusesAfter(step, swaps: number[]) {
  const attempt = new LessonAttempt(step);
  return [0, ...swaps.map((cell) => pointAt(cell) | SWAP)].map((input) => {
    for (let frame = 0; frame < 400; frame++) attempt.play(frame === 0 ? input : 0);
    return attempt.status;
  });
}

describe.each(STEPS)("the lesson's step $id", (step) => {
  test("is done by the swap that it shows", () => {
    expect(statusesAfter(step, [step.solution])).toEqual(["ready", "done"]);
  });

  test("notices a miss, which can be mended", () => {
    expect(statusesAfter(step, [4, 4, step.solution])).toEqual(["ready", "missed", "ready", "done"]);
  });
});

test("the lesson's cursor stays in sight", () => {
  const attempt = new LessonAttempt(STEPS[0]);
  for (let frame = 0; frame < 100; frame++) attempt.play(UP);
  expect(attempt.stack.cursor).toBe(32);
});
