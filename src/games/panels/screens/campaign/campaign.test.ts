// Tests the lesson's steps, and how the campaign unlocks rivals and eases its levels.

import { describe, expect, test } from "vitest";
import { pointAt, SWAP, UP } from "../../rules/engine/input.ts";
import { RIVALS } from "../../rules/rivals.ts";
import { playCampaignMatch } from "../../testing/bot-match.ts";
import { LessonAttempt, STEPS } from "./lesson-steps.ts";
import { easedLevels, furthestWaypoint, lossesTo, RIVAL_SETTINGS } from "./progress.ts";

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

describe("the campaign", () => {
  const result = (rival, won) => ({ options: { ...RIVAL_SETTINGS.pip, rival }, won });

  test("opens the next rival with each win, and the ending with the last", () => {
    const finished = [result(undefined, true)];
    for (const rival of RIVALS) {
      finished.push(result(rival, false));
      expect([furthestWaypoint(finished), lossesTo(rival, finished)]).toEqual([rival, 1]);
      finished.push(result(rival, true));
    }
    expect(furthestWaypoint(finished)).toBe("ending");
  });

  test.each(RIVALS)("can be finished: %s loses to a good player", (rival) => {
    expect(playCampaignMatch(rival, "expert", "story").outcome.winners).toEqual([0]);
  });

  test("stays open when earlier matches are deleted", () => {
    expect(furthestWaypoint([result("tock", true)])).toBe("ember");
  });

  test("eases the levels with each loss, as far as they go", () => {
    expect(easedLevels({ level: 4, level2: 8 }, 1)).toEqual({ level: 3, level2: 9 });
    expect(easedLevels({ level: 4, level2: 8 }, 9)).toEqual({ level: 1, level2: 10 });
  });
});
