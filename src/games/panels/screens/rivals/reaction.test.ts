// Tests how a rival who plays reacts to the two stacks.

import { expect, test } from "vitest";
import { COUNTDOWN } from "../../rules/engine/levels.ts";
import type { HudState } from "../live/hud-state.ts";
import { type Reaction, rivalReaction } from "./reaction.ts";

const CALM: HudState = {
  frame: COUNTDOWN,
  score: 0,
  level: 3,
  speed: 9,
  bestChain: 0,
  stop: 0,
  series: undefined,
  incoming: [],
  toppedOut: false,
  over: false,
  inDanger: false,
  shaking: false,
  attacking: false,
};

test.each<[name: string, own: Partial<HudState>, other: Partial<HudState>, expected: Reaction]>([
  ["nothing happens", {}, {}, { mood: "plain" }],
  ["the countdown runs", { frame: COUNTDOWN - 1 }, {}, { mood: "plain", topic: "hello" }],
  ["they top out", { toppedOut: true, attacking: true }, {}, { mood: "sad" }],
  ["both top out", { toppedOut: true }, { toppedOut: true }, { mood: "sad" }],
  ["the opponent tops out", { shaking: true }, { toppedOut: true }, { mood: "glad" }],
  ["a block lands during their attack", { shaking: true, attacking: true }, {}, { mood: "sad", topic: "hit" }],
  ["they attack from near the top", { attacking: true, inDanger: true }, {}, { mood: "glad", topic: "attack" }],
  ["both are near the top", { inDanger: true }, { inDanger: true }, { mood: "worried", topic: "worried" }],
  ["the opponent attacks from near the top", {}, { attacking: true, inDanger: true }, { mood: "worried" }],
  ["a block lands on the opponent", {}, { shaking: true }, { mood: "glad" }],
  ["the opponent is near the top", {}, { inDanger: true }, { mood: "glad" }],
])("a rival's reaction when %s", (_, own, other, expected) => {
  expect(rivalReaction({ ...CALM, ...own }, { ...CALM, ...other })).toEqual(expected);
});
