// Tests the island coach's flood risks, hints and chances of winning against the real rules.

import * as v from "valibot";
import { expect, test } from "vitest";
import { streamOf } from "../../../kernel/random.ts";
import { legalMoves } from "../rules/cards/moves.ts";
import rules from "../rules/index.ts";
import { playBotMatch } from "../testing/bot-match.ts";
import { hintFor, winChanceOf } from "./coach.ts";
import { floodRisksOf } from "./flood-risks.ts";
import bots from "./index.ts";

const RULE_SETS = ["keys", "cards"];

/** Everyone ends their turn, and plays no card, until the same explorer's next turn. */
function idleRound(start, trial) {
  const streams = { floods: streamOf(`${trial}`, "floods"), treasures: streamOf(`${trial}`, "treasures") };
  let state = { ...start, ...streams };
  while (!state.position.ending && state.position.turn < start.position.turn + 2) {
    const [seat] = rules.waitingFor(state);
    const move = state.position.roles ? legalMoves(state.position, seat).findLast(isIdle) : { type: "end" };
    state = rules.play(state, seat, move).value.state;
  }
  return state.position.island.tiles;
}

const isIdle = ({ type }) => ["end", "pass", "discard", "swim"].includes(type);

test.each(RULE_SETS)("the risks at %s are the frequencies of the real rules", (name) => {
  const start = rules.start(v.parse(rules.options, { rules: name, level: "elite" }), 2, "risks");
  const rounds = Array.from({ length: 500 }, (_, trial) => idleRound(start, trial));
  for (const [cell, { flood, sink }] of floodRisksOf(start.position).entries()) {
    const before = start.position.island.tiles[cell].level;
    const share = (holds) => rounds.filter((tiles) => holds(tiles[cell].level)).length / rounds.length;
    expect(Math.abs(flood - share((level) => level !== before))).toBeLessThan(0.07);
    expect(Math.abs(sink - share((level) => level !== before && level === "sunk"))).toBeLessThan(0.06);
  }
});

test.each(RULE_SETS)("at %s a hint begins with the expert's move, and can be played to its end", (name) => {
  playBotMatch(bots.expert, { rules: name }, 3, "hints", (state, seat, { say: _, ...move }) => {
    const { moves } = hintFor(state.position, seat);
    expect(moves[0]).toEqual(move);
    let next = state;
    for (const hinted of moves) {
      const step = rules.play(next, seat, hinted);
      expect(step.ok).toBe(true);
      next = step.value.state;
    }
  });
});

test.each([
  [{ rules: "cards" }, { rules: "cards", level: "legendary" }],
  [{ floods: 2 }, { floods: 3 }],
])("the chances are better with %o than with %o", (...settings) => {
  const [better, worse] = settings.map((options) =>
    winChanceOf(rules.start(v.parse(rules.options, options), 3, "chances").position),
  );
  expect(better).toBeGreaterThan(worse + 0.1);
});
