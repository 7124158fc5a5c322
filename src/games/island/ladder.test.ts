// Tests that the first step of Sunken Island's ladder cannot be lost to an early flood.
import { expect, test } from "vitest";
import { Match } from "../../kernel/match.ts";
import { seedFromText } from "../../kernel/random.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import ladder from "./ladder.ts";
import rules from "./rules/index.ts";

const [{ options, deals }] = ladder.steps;

test.each(deals)("on the deal %s, a team that does nothing lasts 30 turns", (deal) => {
  const players = [{ name: "" }, { name: "" }];
  const match = accepted(Match.start(rules, { game: "island", options, players, seed: seedFromText(deal) }));
  for (let turn = 0; turn < 30; turn++) accepted(match.play(turn % 2, { type: "end" }, 0));
  expect(match.outcome).toBeUndefined();
});
