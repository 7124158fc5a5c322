// Tests that the review's timeline rebuilds a board at any frame.

import { expect, test } from "vitest";
import { Match } from "../../../../kernel/match.ts";
import { seedFromText } from "../../../../kernel/random.ts";
import { LEFT, RAISE, SWAP } from "../../rules/engine/input.ts";
import rules from "../../rules/index.ts";
import { heightOf, timelineOf } from "./timeline.ts";

const KEYS = [
  [190, LEFT],
  [192, SWAP],
  [205, RAISE],
  [230, 0],
];

function playedTo(ends) {
  const match = Match.start(rules, {
    game: "panels",
    options: {},
    players: [{ name: "" }],
    seed: seedFromText("a"),
  }).value;
  ends.forEach((to, rank) => {
    const from = ends[rank - 1] ?? 0;
    match.play(0, { from, to, changes: KEYS.filter(([at]) => at > from && at <= to) }, 0);
  });
  return match;
}

const match = playedTo([150, 200, 260]);
const timeline = timelineOf(match.logFor("all"), 0, (length) => match.upTo(length).view("all"));

test.each([1, 150, 193, 200, 215, 260])("the board at frame %i is that of a match that stopped there", (frame) => {
  expect(timeline.stackAt(frame)).toEqual(playedTo([frame]).state.stacks[0]);
});

test("raising shows in the height", () => {
  expect(heightOf(timeline.stackAt(999))).toBeGreaterThan(heightOf(timeline.stackAt(0)));
});
