// Tests the checks on a Naval Battle layout, and the drawing of random layouts.

import { describe, expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { parseLayout } from "../testing/diagram.ts";
import { battleOf, optionsOf, refusalTo } from "../testing/scenario.ts";
import rules from "./index.ts";
import { randomLayout, randomShips, refuseLayout } from "./layout.ts";
import { checkOptions } from "./options.ts";
import { SHIP_KINDS } from "./pieces.ts";

const SEED = seedFromText("layout");
const TWO_BOATS = { carrier: 0, cruiser: 0, destroyer: 0, submarine: 0, torpedoBoat: 2, bomb: 0, sonar: 0, tornado: 0 };
const boat = (cell, down = false) => ({ kind: "torpedoBoat", cell, down });

describe("placing by hand", () => {
  const options = optionsOf({ size: 6, ...TWO_BOATS });
  const touching = parseLayout(
    6,
    `T1 T1 T2
     @  .  T2`,
  );

  test("ships lie across or down, and may touch", () => {
    expect(refuseLayout(options, touching)).toBeUndefined();
  });

  test.each([
    ["a ship past the right edge", [boat(0), boat(5)], [20], "off-grid"],
    ["a ship past the bottom", [boat(0), boat(30, true)], [20], "off-grid"],
    ["a ship that only a larger grid would hold", [boat(0), boat(36)], [20], "off-grid"],
    ["a trap that only a larger grid would hold", [boat(0), boat(2)], [36], "off-grid"],
    ["ships that cross", [boat(6), boat(1, true)], [20], "overlap"],
    ["a trap on a ship", [boat(0), boat(2)], [3], "overlap"],
    ["a ship too few", [boat(0)], [20], "wrong-pieces"],
    ["a ship too many", [boat(0), boat(2), boat(4)], [20], "wrong-pieces"],
    ["a ship of another kind", [boat(0), { ...boat(6), kind: "carrier" }], [20], "wrong-pieces"],
    ["a trap left out", [boat(0), boat(2)], [], "wrong-pieces"],
  ])("%s is refused", (_, ships, holes, code) => {
    const items = holes.map((cell) => ({ kind: "blackHole", cell }));
    expect(refuseLayout(options, { ships, items })).toEqual({ code });
  });

  test.each([
    ["a ship on the island", 7, [9, 10], "ship-on-island"],
    ["a trap at sea", 2, [6, 10], "hide-on-island"],
    ["two items in one cell", 2, [10, 10], "overlap"],
  ])("with the island, %s is refused", (_, second, [hole, bomb], code) => {
    const items = [
      { kind: "blackHole", cell: hole },
      { kind: "bomb", cell: bomb },
    ];
    const island = { ...options, size: 7, island: true, bomb: 1 };
    expect(refuseLayout(island, { ships: [boat(0), boat(second)], items })).toEqual({ code });
  });

  test("both place at once, and once only, before anyone fires", () => {
    const start = rules.start(options, 2, SEED);
    const { state } = rules.play(start, 1, { type: "place", ...touching }).value;
    expect([start, state, battleOf("T T")].map(rules.waitingFor)).toEqual([[0, 1], [0], [0]]);
    expect(rules.outcome(state)).toBeUndefined();
    expect(refusalTo(state, "A1")).toBe("place-first");
    expect(rules.play(state, 1, { type: "place", ...touching }).error).toEqual({ code: "already-placed" });
  });
});

describe("placing at random", () => {
  test("gives five ships by default, never a sixth", () => {
    const chance = new Chance(streamOf(SEED, "five"));
    for (let press = 0; press < 20; press++) {
      expect(randomLayout(optionsOf(), chance).ships.map(({ kind }) => kind)).toEqual(SHIP_KINDS);
    }
  });

  test.each([6, 7, 8, 9, 10].flatMap((size) => (size === 6 ? [false] : [false, true]).map((island) => [size, island])))(
    "lays out every fleet under the cap, with every item, on a grid of %i (island: %s)",
    (size, island) => {
      const base = optionsOf({ size, island, bomb: 3, sonar: 3, blackHole: 3, tornado: 3 });
      const fleets = SHIP_KINDS.reduce(
        (list, kind) => list.flatMap((fleet) => [0, 1, 2, 3].map((count) => ({ ...fleet, [kind]: count }))),
        [base],
      ).filter((fleet) => !checkOptions(fleet));
      expect(fleets.length).toBeGreaterThan(100);
      const chance = new Chance(streamOf(SEED, "fleets"));
      for (const fleet of fleets) {
        let draws = 0;
        const pick = (items) =>
          ++draws > 100_000 ? expect.fail(`No end: ${JSON.stringify(fleet)}`) : chance.pick(items);
        const layout = randomLayout(fleet, { pick, sample: (items, count) => chance.sample(items, count) });
        expect(refuseLayout(fleet, layout)).toBeUndefined();
      }
    },
  );

  test("makes every legal fleet equally likely", () => {
    // Some placements leave a second carrier more room than others, so this test fails if only the overlapping ship is
    // redrawn.
    const options = optionsOf({ size: 6, ...TWO_BOATS, torpedoBoat: 0, carrier: 2, blackHole: 0 });
    const placements = Array.from({ length: 72 }, (_, n) => ({ kind: "carrier", cell: n >> 1, down: n % 2 === 1 }));
    const legal = placements
      .flatMap((first) => placements.map((second) => [first, second]))
      .filter((ships) => !refuseLayout(options, { ships, items: [] }));
    const counts = new Map(legal.map((ships) => [JSON.stringify(ships), 0]));
    const each = 200;
    const chance = new Chance(streamOf(SEED, "uniform"));
    for (let draw = 0; draw < each * legal.length; draw++) {
      const key = JSON.stringify(randomShips(options, chance));
      counts.set(key, counts.get(key) + 1);
    }
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    expect(counts.size).toBe(legal.length);
    expect(chiSquare).toBeLessThan(legal.length + 4 * Math.sqrt(2 * legal.length));
  });
});
