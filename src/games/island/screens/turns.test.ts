// Tests that `turnsOf` splits a Sunken Island log into the same turns as the rules count.

import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import fixtures from "../testing/fixtures.ts";
import { turnsOf } from "./turns.ts";

test.each(fixtures.setups)(
  "the log is cut into as many turns as the rules counted: %o",
  ({ options: given, seats }) => {
    const options = accepted(checkSetup(rules, given, seats));
    for (const seed of ["a", "b", "c"].map(seedFromText)) {
      const chance = new Chance(streamOf(seed, "moves"));
      const log = [];
      let state = rules.start(options, seats, seed);
      while (!rules.outcome(state)) {
        const [seat] = rules.waitingFor(state);
        const step = accepted(rules.play(state, seat, fixtures.legalMove(state, seat, chance)));
        log.push({ index: log.length, events: step.events });
        state = step.state;
      }
      expect(turnsOf({ log, options })).toHaveLength(state.position.turn);
    }
  },
);
