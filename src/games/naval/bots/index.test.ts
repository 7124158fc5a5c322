// Tests Naval Battle's bots at every level: legal play, following hits, using weapons, and learning a player's habits.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCellName } from "../../../kernel/grid.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { withSide } from "../rules/battle.ts";
import rules from "../rules/index.ts";
import { refuseLayout } from "../rules/layout.ts";
import { HOUSE_RULES, MODES } from "../rules/options.ts";
import { ITEM_KINDS, SHIP_KINDS } from "../rules/pieces.ts";
import {
  afterTenMatches,
  chanceOf,
  countingBot,
  edgeFleet,
  PRACTICE,
  playBotMatch,
  practiceShots,
} from "../testing/bot-match.ts";
import { battleOf, fire, ME, optionsOf } from "../testing/scenario.ts";
import { hideFleet } from "./choose-layout.ts";
import { fleetsLearned, learn } from "./habits.ts";
import bots from "./index.ts";

const seatsFor = ({ mode }) => (mode === "practice" ? 1 : 2);
const counts = (kinds, count) => Object.fromEntries(kinds.map((kind) => [kind, count]));
const setups = fc
  .record({
    mode: fc.constantFrom(...MODES, "battle"),
    size: fc.integer({ min: 6, max: 10 }),
    ...counts(["island", ...HOUSE_RULES], fc.boolean()),
    ...counts([...SHIP_KINDS, ...ITEM_KINDS], fc.integer({ min: 0, max: 3 })),
  })
  .filter((given) => checkSetup(rules, given, seatsFor(given)).ok);
const mean = (games, measure) =>
  Array.from({ length: games }, (_, game) => measure(`${game}`)).reduce((a, b) => a + b) / games;

function decide(maker, battle, label = "bot") {
  return maker.create({ seat: ME, options: battle.options, chance: chanceOf(label) }).decide(rules.view(battle, ME))
    .move;
}

describe.each(Object.entries(bots))("%s", (_, maker) => {
  test("in any setup it finishes, with no refused move and no repeated shot", () => {
    function watch({ sides, attacker }, _view, { type, cell }) {
      if (type === "missile") expect(sides[1 - attacker].marks[cell]).toBe("unknown");
    }
    fc.assert(
      fc.property(setups, fc.nat(), (given, game) => {
        playBotMatch(Array(seatsFor(given)).fill(maker), `${game}`, given, { watch });
      }),
      { numRuns: 30, seed: 1 },
    );
  });

  test("it lays out exactly the fleet, even the most crowded", () => {
    for (const given of [{ size: 6 }, { size: 7, island: true }, { carrier: 3, cruiser: 3 }]) {
      const options = optionsOf(given);
      expect(refuseLayout(options, decide(maker, rules.start(options, 2, "0".repeat(32))))).toBeUndefined();
    }
  });

  test("taking over, it goes back to a hit beside a ship that has sunk", () => {
    const battle = fire(battleOf(". . . .\n. D D D\n. T T .", { bomb: 0 }), "B2, C2, C3");
    expect(["A2", "B1", "B3"]).toContain(makeCellName(6, decide(maker, battle).cell));
  });
});

describe.each(["medium", "expert"])("%s", (level) => {
  const lone = battleOf(". . . .\n. D D D");

  test("it follows a line of hits", () => {
    const battle = fire(battleOf(". . . .\n. D D D", { bomb: 0 }), "B2, B3");
    expect(["B1", "B4"]).toContain(makeCellName(6, decide(bots[level], battle).cell));
  });

  test("it uses a weapon to hunt, but keeps them in a tornado", () => {
    expect(decide(bots[level], lone).type).not.toBe("missile");
    expect(decide(bots[level], withSide(lone, ME, { displaced: 1 })).type).toBe("missile");
  });

  test("it fires where a sonar echoed", () => {
    const battle = fire(battleOf("T T", { bomb: 0, sonar: 1 }), "sonar A1");
    expect([0, 1, 6, 7]).toContain(decide(bots[level], battle).cell);
  });
});

test("expert learns that a player hugs the edges", () => {
  const chance = chanceOf("edges");
  const memory = JSON.parse(JSON.stringify(afterTenMatches(() => edgeFleet(chance))));
  expect(fleetsLearned(memory)).toBe(10);
  expect(mean(30, (label) => practiceShots(bots.expert, label, { memory, ships: edgeFleet(chance) }))).toBeLessThan(40);
});

test.each([undefined, null, "fleets", { learned: -1, fleets: [] }, { learned: 2, fleets: [{ size: 99 }] }])(
  "the memory %j counts as empty",
  (memory) => {
    expect(fleetsLearned(learn(memory, PRACTICE, edgeFleet(chanceOf("one"))))).toBe(1);
    expect(practiceShots(bots.expert, "same", { memory })).toBe(practiceShots(bots.expert, "same"));
  },
);

test("expert's fleets hold up a counting bot", () => {
  const shots = mean(100, (label) =>
    practiceShots(countingBot, label, { ships: hideFleet(PRACTICE, chanceOf(label)).ships }),
  );
  expect(shots).toBeGreaterThan(47);
});
