// Tests how the campaign unlocks rivals and eases its levels.

import { expect, test } from "vitest";
import { progressOf, starsOf } from "../../../ladder.ts";
import ladder, { RIVAL_SETTINGS } from "../../ladder.ts";
import { RIVALS } from "../../rules/rivals.ts";
import { playCampaignMatch } from "../../testing/bot-match.ts";
import { easedLevels, furthestWaypoint, lossesTo } from "./progress.ts";

const result = (rival, won) => ({
  options: { rival, level: 1, level2: 10 },
  players: [{ name: "" }, { name: "", bot: RIVAL_SETTINGS[rival ?? "pip"].bot }],
  marks: [],
  result: { outcome: { winners: [won ? 0 : 1] }, stats: { bestChain: [9, 0], seconds: [9, 9] } },
  won,
});
const furthest = (finished) => furthestWaypoint(progressOf(ladder, finished));

test("each win opens the next rival, and the last opens the ending", () => {
  const finished = [result(undefined, true)];
  for (const rival of RIVALS) {
    finished.push(result(rival, false));
    expect([furthest(finished), lossesTo(rival, finished)]).toEqual([rival, 1]);
    finished.push(result(rival, true));
  }
  expect(furthest(finished)).toBe("ending");
});

test("a win with a head start earns one star", () => {
  expect(progressOf(ladder, [result("pip", true)]).stars[0]).toBe(1);
});

test.each(ladder.steps)("a good player earns every star against $id", (step) => {
  const earnsAll = (label) => {
    const { header, result } = playCampaignMatch(step.id, "expert", label);
    return starsOf(ladder, step, { ...header, result }) === 3;
  };
  expect(["story", "second", "third", "fourth"].some(earnsAll)).toBe(true);
});

test("the levels ease with each loss, as far as they go", () => {
  expect(easedLevels({ level: 4, level2: 8 }, 1)).toEqual({ level: 3, level2: 9 });
  expect(easedLevels({ level: 4, level2: 8 }, 9)).toEqual({ level: 1, level2: 10 });
});
